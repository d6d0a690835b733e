# Compiles SOURCE into PROGRAM with a grader's flags. Our own source is first
# copied alone into PROGRAM's folder, and any warning fails it.
#
#   COMPILER, FLAGS  the compiler, and the build's own extra flags
#   GUEST            another's source: compiled where it is, warnings allowed
#   FROM, TO         an edit to make in the copy (optional)
cmake_minimum_required(VERSION 3.20)
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

get_filename_component(folder "${PROGRAM}" DIRECTORY)
file(MAKE_DIRECTORY "${folder}")
file(REMOVE "${PROGRAM}")
separate_arguments(FLAGS NATIVE_COMMAND "${FLAGS}")
if(NOT GUEST)
  file(READ "${SOURCE}" code)
  if(FROM)
    edit("${FROM}" "${TO}")
  endif()
  set(SOURCE "${folder}/solution.cpp")
  file(WRITE "${SOURCE}" "${code}")
  list(APPEND FLAGS -Wall -Wextra -pedantic -Werror)
endif()

execute_process(COMMAND "${COMPILER}" -O2 -std=c++11 -DONLINE_JUDGE ${FLAGS}
  "${SOURCE}" -o "${PROGRAM}" ERROR_VARIABLE errors RESULT_VARIABLE status)
if(NOT status STREQUAL "0")
  message(NOTICE "Compilation error, with -O2 -std=c++11:\n${errors}")
  message(FATAL_ERROR "See the report above.")
endif()
