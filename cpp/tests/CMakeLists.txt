# The examples, the driver, the contender and the tests, built against the package as cpp/rules.mk lays it out.
cmake_minimum_required(VERSION 3.20)
project(lurcher_tests LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
# Warnings in Lurcher's own headers count too.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Werror)
add_compile_definitions(_GLIBCXX_ASSERTIONS)

find_package(lurcher REQUIRED)
link_libraries(lurcher::lurcher)

add_executable(orders ../examples/orders.cpp)
add_executable(balances ../examples/balances.cpp)
add_executable(driver driver/main.cpp)

add_executable(contender ../bench/contender.cpp)
target_compile_options(contender PRIVATE -U_GLIBCXX_ASSERTIONS $<$<STREQUAL:${PROFILE},release>:-O2>)

# The examples, the driver and the child build without it.
find_package(GTest QUIET)

# Adds `tests` and `child`, each with the suffix, compiled and linked with the other arguments.
function(add_tests suffix)
  add_executable(child${suffix} child/main.cpp)
  add_executable(tests${suffix}
    values_test.cpp reading_test.cpp waiting_test.cpp lifetime_test.cpp processor_test.cpp monitoring_test.cpp guest_test.cpp)
  # One translation unit, since the headers are most of the time that each takes.
  set_target_properties(tests${suffix} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_definitions(tests${suffix} PRIVATE
    CHILD_PROGRAM="$<TARGET_FILE:child${suffix}>" DEBUG_LIBRARY=$<STREQUAL:${PROFILE},dev>
    COMPILER="${CMAKE_CXX_COMPILER}" MAIN_HEADER="${CMAKE_CURRENT_SOURCE_DIR}/../include/lurcher/lurcher.hpp")
  if(GTest_FOUND)
    target_link_libraries(tests${suffix} PRIVATE GTest::gtest_main)
  endif()
  foreach(target child${suffix} tests${suffix})
    target_compile_options(${target} PRIVATE ${ARGN})
    target_link_options(${target} PRIVATE ${ARGN})
  endforeach()
endfunction()

add_tests("")
add_tests(_address -fsanitize=address -g1)
add_tests(_thread -fsanitize=thread -g1)
