cmake_minimum_required(VERSION 3.20)
project(golygons-betsy VERSION 1.0.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmark" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# Loading the shared C++ library is a large part of a judge-sized run, and an
# archive's programs should not depend on its version.
include(CheckLinkerFlag)
set(static_runtime -static-libstdc++ -static-libgcc)
check_linker_flag(CXX "${static_runtime}" HAVE_STATIC_RUNTIME)

foreach(program golygons betsy)
  add_executable(${program} src/${program}.cpp)
  if(HAVE_STATIC_RUNTIME)
    target_link_options(${program} PRIVATE ${static_runtime})
  endif()
  install(TARGETS ${program})
endforeach()

set(CPACK_GENERATOR TGZ)
include(CPack)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
