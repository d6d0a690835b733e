cmake_minimum_required(VERSION 3.20...4.0)

# A project() that finds no compiler caches empty flags for each build type that
# has none yet, and keeps them when there is a compiler. Once they are removed,
# it fills them in. A single empty entry is taken for the user's own choice.
set(empty_entries "")
foreach(type DEBUG RELEASE MINSIZEREL RELWITHDEBINFO)
  if(DEFINED CACHE{CMAKE_CXX_FLAGS_${type}} AND NOT CMAKE_CXX_FLAGS_${type})
    list(APPEND empty_entries CMAKE_CXX_FLAGS_${type})
  endif()
endforeach()
list(LENGTH empty_entries empty_count)
if(empty_count GREATER 1)
  foreach(entry IN LISTS empty_entries)
    unset(${entry} CACHE)
  endforeach()
endif()

include(tests/harness/options.cmake)  # which must come before project()
project(golygons-betsy VERSION 3.1.7 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmark" ON)

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
elseif(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config"
       AND NOT CMAKE_DEFAULT_BUILD_TYPE
       AND "Release" IN_LIST CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_DEFAULT_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# Loading the shared C++ library is a large part of a judge-sized run, and an
# archive's programs should not depend on its version. The check throws, since
# some libc++.a lack the code for exceptions. Some Clangs only warn that a flag
# is unused, which -Werror makes the check notice. MSVC has no such flags.
include(CheckCXXSourceCompiles)
set(runtime_flags -static-libstdc++ -static-libgcc)
set(CMAKE_REQUIRED_LINK_OPTIONS ${runtime_flags} -Werror)
check_cxx_source_compiles("int main() { throw 0; }" HAVE_STATIC_RUNTIME)
if(MSVC OR NOT HAVE_STATIC_RUNTIME)
  set(runtime_flags "")
elseif(MINGW)
  list(APPEND runtime_flags -static)  # for its thread library too
endif()

function(add_program name)
  add_executable(${name} ${ARGN})
  target_link_options(${name} PRIVATE ${runtime_flags})
  if(multi_config)  # a Release program also goes where the README says it is
    add_custom_command(TARGET ${name} POST_BUILD VERBATIM
      COMMAND "${CMAKE_COMMAND}" -E $<IF:$<CONFIG:Release>,copy,true>
        $<TARGET_FILE:${name}> "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
endfunction()

foreach(program golygons betsy)
  add_program(${program} src/${program}.cpp)
  install(TARGETS ${program})
endforeach()

# The source archive leaves out whatever lies beside the project now, and any
# later build folder. CPack matches its patterns against whole paths.
string(REGEX REPLACE "[][*?]" "[\\0]" escaped "${PROJECT_SOURCE_DIR}")
file(GLOB strays RELATIVE "${PROJECT_SOURCE_DIR}" "${escaped}/*")
list(REMOVE_ITEM strays CMakeLists.txt README.md src tests data .gitignore .ci)
set(special "[][.+*?^$()|]")
string(REGEX REPLACE "${special}" [[\\\0]] root "${PROJECT_SOURCE_DIR}")
string(REGEX REPLACE "${special}" [[\\\0]] strays "${strays}")
list(APPEND strays "build[^/]*")
list(JOIN strays "|" strays)
set(CPACK_SOURCE_IGNORE_FILES "^${root}/(${strays})(/|$)")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR TGZ)
include(CPack)

# ctest runs this script before it reads the list of tests.
enable_testing()
set(prelude "${PROJECT_BINARY_DIR}/before_tests.cmake")
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${prelude}")
if(BUILD_TESTING)
  file(WRITE "${prelude}" [[
if(NOT CTEST_CONFIGURATION_TYPE)
  set(CTEST_CONFIGURATION_TYPE Release)
endif()
]])
  add_subdirectory(tests)
else()
  file(WRITE "${prelude}" [[
message(FATAL_ERROR
  "This build has no tests. Configure with -DBUILD_TESTING=ON.")
]])
endif()
