cmake_minimum_required(VERSION 3.20...4.0)
project(golygons-betsy VERSION 1.0.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmark" ON)

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# Loading the shared C++ library is a large part of a judge-sized run, and an
# archive's programs should not depend on its version.
include(CheckLinkerFlag)
set(runtime_flags -static-libstdc++ -static-libgcc)
check_linker_flag(CXX "${runtime_flags}" HAVE_STATIC_RUNTIME)
if(NOT HAVE_STATIC_RUNTIME)
  set(runtime_flags "")
endif()

function(add_program name)
  add_executable(${name} ${ARGN})
  target_link_options(${name} PRIVATE ${runtime_flags})
endfunction()

foreach(program golygons betsy)
  add_program(${program} src/${program}.cpp)
  install(TARGETS ${program})
endforeach()

set(CPACK_GENERATOR TGZ)
include(CPack)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
