# The functions that the files in cases/ add their tests with.

# command_for(RESULT TARGET) gives the command that runs a built program.
function(command_for result target)
  set(${result} ${CMAKE_CROSSCOMPILING_EMULATOR} "$<TARGET_FILE:${target}>"
    PARENT_SCOPE)
endfunction()

# shell_script(NAME TEXT) sets NAME to the command that runs a script.
function(shell_script name text)
  set(file "${CMAKE_CURRENT_BINARY_DIR}/scripts/${name}.sh")
  file(WRITE "${file}" "${text}")
  set(${name} sh "${file}" PARENT_SCOPE)
endfunction()

# executable_file(RESULT NAME TEXT) saves a file that may be run, and gives its
# path.
function(executable_file result name text)
  set(file "${CMAKE_CURRENT_BINARY_DIR}/scripts/${name}")
  file(WRITE "${file}" "${text}")
  file(CHMOD "${file}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(${result} "${file}" PARENT_SCOPE)
endfunction()

# must_print(TEST PATTERN) passes a script whose output starts with the pattern.
# Warnings may come first, since a later CMake can add one to any script.
function(must_print test pattern)
  set_property(TEST "${test}"
    PROPERTY PASS_REGULAR_EXPRESSION "^(.*Warning.*\n)?${pattern}")
endfunction()

# add_case(NAME COMMAND program [argument...] [option...]) adds a test that runs
# a program through run_case.cmake.
#
# What goes in, and what must come out:
#   INPUT, OUTPUT, ERROR text   standard input, and what standard output and
#                               standard error must hold; empty by default
#   BETSY_IN, BETSY_OUT text    the USACO files, before and after the run
#   INPUT_FILE, OUTPUT_FILE, BETSY_IN_FILE
#                               the same, from a file
#   STATUS number               the exit status; 0 by default
#
# How the program runs:
#   GUEST                       another's program, which may leak, and write
#                               messages and files. Given BETSY_IN, it may
#                               answer in betsy.out, and must pass again with
#                               only the input that goes with its answer.
#   CHOICE file                 a script that finds the guest; see guest.cmake
#   SECONDS number              the time limit; none by default
#   LIMITS -v 1024 ...          the runner's options. The sanitizers need more
#                               memory than these allow, so they skip the test.
#   ENVIRONMENT name=value ...  variables for the program
#
# What a report adds:
#   CITIES                      the golygons city that differs
#   WARNINGS file               the first of the compiler's warnings in it
#   OPTIONS text                the options that were set; see guest.cmake
#   ERROR_NOTE text             where ERROR comes from, if only that differs
#
# For ctest:
#   NEEDS step ...              steps that must run first
#   LABELS label ...            slow lifts the one-minute guard against a hang
#   REPORT pattern              the case must fail, with a report that starts so
function(add_case name)
  set(switches CITIES GUEST)
  set(texts INPUT OUTPUT ERROR BETSY_IN BETSY_OUT)
  set(files INPUT_FILE OUTPUT_FILE BETSY_IN_FILE)
  set(values STATUS SECONDS CHOICE WARNINGS OPTIONS ERROR_NOTE)
  set(lists COMMAND LIMITS ENVIRONMENT NEEDS LABELS)
  cmake_parse_arguments(PARSE_ARGV 1 case
    "${switches}" "${texts};${files};${values};REPORT" "${lists}")
  if(DEFINED case_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${name}: unknown option ${case_UNPARSED_ARGUMENTS}")
  endif()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/cases/${name}")

  set(settings -DSTATUS=0 -DSECONDS=0)  # a later -D wins
  foreach(setting IN LISTS switches values)
    if(DEFINED case_${setting})
      list(APPEND settings "-D${setting}=${case_${setting}}")
    endif()
  endforeach()
  # run_case.cmake takes each text as a file. Only USACO's may be absent.
  foreach(text IN LISTS texts)
    if(DEFINED case_${text}_FILE)
      list(APPEND settings "-D${text}=${case_${text}_FILE}")
    elseif(DEFINED case_${text} OR NOT text MATCHES "^BETSY")
      file(WRITE "${folder}/${text}" "${case_${text}}")
      list(APPEND settings "-D${text}=${folder}/${text}")
    endif()
  endforeach()

  add_test(NAME "${name}" COMMAND "${CMAKE_COMMAND}" ${settings}
    "-DCOMMAND=${case_COMMAND}" "-DLIMITS=${case_LIMITS}"
    "-DJUDGE=${judge}" "-DRUNNER=${runner}" "-DFOLDER=${folder}"
    -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run_case.cmake")
  set_tests_properties("${name}" PROPERTIES
    FIXTURES_REQUIRED "build/judge;${case_NEEDS}"
    ENVIRONMENT "${case_ENVIRONMENT}"
    LABELS "${case_LABELS}")
  if(case_SECONDS AND NOT runner)
    # It is timed by the clock, so no other test may slow it down.
    set_property(TEST "${name}" PROPERTY RUN_SERIAL TRUE)
  elseif(NOT case_SECONDS AND NOT "slow" IN_LIST case_LABELS)
    set_property(TEST "${name}" PROPERTY TIMEOUT 60)
  endif()
  if(DEFINED case_REPORT)
    must_print("${name}" "${case_REPORT}")
  endif()
  if(case_LIMITS AND CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set_property(TEST "${name}" PROPERTY DISABLED TRUE)
  endif()
endfunction()

# add_script_test(NAME CODE PATTERN) tests a part of the harness by itself. It
# runs CMake code that can include the files here, and must print the pattern.
function(add_script_test name code pattern)
  set(script "${CMAKE_CURRENT_BINARY_DIR}/scripts/${name}.cmake")
  file(WRITE "${script}"
    "cmake_minimum_required(VERSION 3.20...4.0)\n${code}\n")
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}"
    "-DCMAKE_MODULE_PATH=${CMAKE_CURRENT_FUNCTION_LIST_DIR}"
    "-DPROJECT_SOURCE_DIR=${PROJECT_SOURCE_DIR}" -P "${script}")
  must_print(${name} "${pattern}")
endfunction()
