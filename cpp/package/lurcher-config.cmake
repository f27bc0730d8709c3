# Defines lurcher::lurcher, which links the shared library, and lurcher::lurcher_static.

include(CMakeFindDependencyMacro)
find_dependency(Threads)

if(TARGET lurcher::lurcher)
  return()
endif()

get_filename_component(_lurcher_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(lurcher::lurcher SHARED IMPORTED)
set_target_properties(lurcher::lurcher PROPERTIES
  IMPORTED_LOCATION "${_lurcher_prefix}/lib/liblurcher_c.so"
  IMPORTED_SONAME liblurcher_c.so
  INTERFACE_LINK_LIBRARIES Threads::Threads)

add_library(lurcher::lurcher_static STATIC IMPORTED)
set_target_properties(lurcher::lurcher_static PROPERTIES
  IMPORTED_LOCATION "${_lurcher_prefix}/lib/liblurcher_c.a"
  INTERFACE_LINK_LIBRARIES "Threads::Threads;m;${CMAKE_DL_LIBS}")

set_target_properties(lurcher::lurcher lurcher::lurcher_static PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${_lurcher_prefix}/include"
  INTERFACE_COMPILE_FEATURES cxx_std_20)

unset(_lurcher_prefix)
