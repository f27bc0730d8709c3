cmake_minimum_required(VERSION 3.20)
project(orders LANGUAGES CXX)

find_package(lurcher REQUIRED)

add_executable(orders orders.cpp)
target_link_libraries(orders PRIVATE lurcher::lurcher)

add_executable(balances balances.cpp)
target_link_libraries(balances PRIVATE lurcher::lurcher)
