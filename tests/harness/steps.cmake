# Steps: tests that make a program or files, for the cases that name them under
# NEEDS.

# add_step(NAME ARGUMENT...) runs CMake as a test that others can need.
function(add_step name)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" ${ARGN})
  set_property(TEST ${name} PROPERTY FIXTURES_SETUP ${name})
endfunction()

# as_one_argument(RESULT WORD...) gives a list that add_step will not split.
function(as_one_argument result)
  list(JOIN ARGN "$<SEMICOLON>" joined)
  set(${result} "${joined}" PARENT_SCOPE)
endfunction()

# add_build_step(TARGET) adds the step build/TARGET. With these, grading a
# solution needs no build command. The judge's step goes first and alone, since
# a build may configure the project again.
function(add_build_step target)
  add_step(build/${target}
    --build "${PROJECT_BINARY_DIR}" --config $<CONFIG> --target ${target})
  set_property(TEST build/${target} PROPERTY RESOURCE_LOCK build)
  if(NOT target STREQUAL "judge")
    set_property(TEST build/${target} PROPERTY FIXTURES_REQUIRED build/judge)
  endif()
endfunction()

# compiler_command(RESULT) gives the words that run the compiler as CMake found
# it. Its path alone is too little: with CXX="ccache g++", that is ccache's, and
# on macOS the compiler may find no header without -isysroot.
function(compiler_command result)
  separate_arguments(arguments NATIVE_COMMAND "${CMAKE_CXX_COMPILER_ARG1}")
  set(command "${CMAKE_CXX_COMPILER}" ${arguments})
  if(CMAKE_CXX_COMPILER_TARGET AND CMAKE_CXX_COMPILE_OPTIONS_TARGET)
    list(APPEND command
      "${CMAKE_CXX_COMPILE_OPTIONS_TARGET}${CMAKE_CXX_COMPILER_TARGET}")
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND command "--sysroot=${CMAKE_SYSROOT}")
  endif()
  if(IS_ABSOLUTE "${CMAKE_OSX_SYSROOT}")  # not an SDK's name, such as macosx
    list(APPEND command -isysroot "${CMAKE_OSX_SYSROOT}")
  endif()
  set(${result} "${command}" PARENT_SCOPE)
endfunction()

# submit(RESULT NAME SETTING...) adds a step that compiles as a grader does, and
# gives add_case's options for the program. The settings are submit.cmake's.
function(submit result name)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/submitted/${name}")
  set(program "${folder}/solution${CMAKE_EXECUTABLE_SUFFIX}")
  compiler_command(compiler)
  as_one_argument(compiler ${compiler})
  list(JOIN runtime_flags " " link_flags)
  add_step(submit/${name} ${ARGN} "-DPROGRAM=${program}"
    "-DCOMPILER=${compiler}" "-DFLAGS=${CMAKE_CXX_FLAGS} ${link_flags}"
    -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/submit.cmake")
  set(${result} NEEDS submit/${name} WARNINGS "${program}.warnings"
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${program}" PARENT_SCOPE)
endfunction()
