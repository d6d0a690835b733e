# Compiles SOURCE into PROGRAM with a grader's flags. Our own source is first
# copied alone into PROGRAM's folder, and any warning fails it.
#
#   COMPILER, FLAGS  the compiler's command, and the build's own extra flags
#   FROM, TO         an edit to make in the copy (optional)
#   CHOICE           in place of SOURCE, a script that finds a guest. A source
#                    is compiled where it is, and anything else need only exist.
#   OPTIONS          the options that a report names; see guest.cmake
#
# The compiler's warnings are left in PROGRAM.warnings.
cmake_minimum_required(VERSION 3.20...4.0)
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

get_filename_component(folder "${PROGRAM}" DIRECTORY)
file(MAKE_DIRECTORY "${folder}")
file(REMOVE "${PROGRAM}" "${PROGRAM}.warnings")
separate_arguments(FLAGS NATIVE_COMMAND "${FLAGS}")
if(CHOICE)
  include("${CHOICE}")  # sets what find_solution.cmake describes
  if(missing)
    message(FATAL_ERROR "${missing}")
  elseif(NOT language)
    return()
  endif()
else()
  file(READ "${SOURCE}" code)
  if(FROM)
    edit("${FROM}" "${TO}")
  endif()
  set(solution "${folder}/solution.cpp")
  set(language c++)
  file(WRITE "${solution}" "${code}")
  list(APPEND FLAGS -Wall -Wextra -pedantic -Werror)
endif()

if(language STREQUAL "c")
  list(FILTER FLAGS EXCLUDE REGEX "^-std=.*\\+\\+")  # such as -std=c++17
endif()
set(flags -O2 -std=${language}11 -DONLINE_JUDGE ${FLAGS})
# A report picks out the warnings by their English word. GCC translates with
# gettext, where LANGUAGE outranks the locale, and C means no translation.
set(ENV{LANGUAGE} C)
execute_process(
  COMMAND ${COMPILER} ${flags} -x ${language} "${solution}" -o "${PROGRAM}"
  ERROR_VARIABLE messages RESULT_VARIABLE status)
if(NOT status STREQUAL "0")
  list(JOIN flags " " flags)
  print_report("Compilation error, with ${flags}:\n${messages}"
    "${solution}" "${OPTIONS}")
  message(FATAL_ERROR "See the report above.")
endif()
file(WRITE "${PROGRAM}.warnings" "${messages}")
