# Does what a grader does: copies SOURCE alone into the empty folder WORK, and
# compiles it there as `solution`. Any warning fails.
#
#   COMPILER, FLAGS  the compiler, and the build's own extra flags
#   FROM, TO         an edit to make first (optional)
cmake_minimum_required(VERSION 3.20)

file(READ "${SOURCE}" code)
if(FROM)
  string(FIND "${code}" "${FROM}" first)
  string(FIND "${code}" "${FROM}" last REVERSE)
  if(first EQUAL -1 OR NOT first EQUAL last)
    message(FATAL_ERROR "\"${FROM}\" must appear exactly once in ${SOURCE}")
  endif()
  string(REPLACE "${FROM}" "${TO}" code "${code}")
endif()

file(REMOVE_RECURSE "${WORK}")
file(WRITE "${WORK}/solution.cpp" "${code}")
separate_arguments(FLAGS NATIVE_COMMAND "${FLAGS}")
execute_process(COMMAND "${COMPILER}" -O2 -std=c++11 -DONLINE_JUDGE -Wall
  -Wextra -pedantic -Werror ${FLAGS} solution.cpp -o solution
  WORKING_DIRECTORY "${WORK}" COMMAND_ERROR_IS_FATAL ANY)
