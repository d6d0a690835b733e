# The functions that the files in cases/ add their tests with.

# command_for(RESULT TARGET) gives the command that runs a built program.
function(command_for result target)
  set(${result} ${CMAKE_CROSSCOMPILING_EMULATOR} "$<TARGET_FILE:${target}>" PARENT_SCOPE)
endfunction()

# shell_script(NAME TEXT) sets NAME to the command that runs a script.
function(shell_script name text)
  set(file "${CMAKE_CURRENT_BINARY_DIR}/scripts/${name}.sh")
  file(WRITE "${file}" "${text}")
  set(${name} sh "${file}" PARENT_SCOPE)
endfunction()

# add_case(NAME COMMAND program [argument...] [option...]) adds a test that runs
# a program through run_case.cmake.
#
#   INPUT, OUTPUT, ERROR text   standard input, and what standard output and
#                               standard error must hold; empty by default
#   INPUT_FILE, OUTPUT_FILE     the same, from a file
#   STATUS number               the exit status; 0 by default
#   BETSY_IN, BETSY_OUT text    the USACO files, before and after the run
#   BETSY_IN_FILE               the same, from a file
#   CITIES                      the report names the golygons city that differs
#   GUEST                       another's program, which may write messages and
#                               files, and may answer BETSY_IN in betsy.out
#   CHOICE file                 a script that finds the guest; see guest.cmake
#   SECONDS number              the time limit; none by default
#   LIMITS -v 1024 ...          the runner's options. The sanitizers need more memory
#                               than any of them allow, so they skip the test.
#   ENVIRONMENT name=value ...  variables for the program
#   NEEDS step ...              steps that must run first
#   LABELS label ...            slow lifts the one-minute guard against a hang
#   REPORT pattern              the case must fail, with a report that starts so
function(add_case name)
  set(texts INPUT OUTPUT ERROR BETSY_IN BETSY_OUT)
  cmake_parse_arguments(PARSE_ARGV 1 case "CITIES;GUEST"
    "${texts};INPUT_FILE;OUTPUT_FILE;BETSY_IN_FILE;STATUS;SECONDS;CHOICE;REPORT"
    "COMMAND;LIMITS;ENVIRONMENT;NEEDS;LABELS")
  if(DEFINED case_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${name}: unknown option ${case_UNPARSED_ARGUMENTS}")
  endif()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/cases/${name}")

  set(settings -DSTATUS=0 -DSECONDS=0)
  foreach(text IN LISTS texts)
    if(DEFINED case_${text}_FILE)
      list(APPEND settings "-D${text}=${case_${text}_FILE}")
    elseif(DEFINED case_${text} OR NOT text MATCHES "^BETSY")
      file(WRITE "${folder}/${text}" "${case_${text}}")
      list(APPEND settings "-D${text}=${folder}/${text}")
    endif()
  endforeach()
  foreach(setting STATUS CITIES GUEST CHOICE SECONDS)
    if(DEFINED case_${setting})
      list(APPEND settings "-D${setting}=${case_${setting}}")
    endif()
  endforeach()

  add_test(NAME "${name}" COMMAND "${CMAKE_COMMAND}" "-DJUDGE=${judge}" ${settings}
    "-DRUNNER=${runner}" "-DCOMMAND=${case_COMMAND}" "-DLIMITS=${case_LIMITS}"
    "-DFOLDER=${folder}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run_case.cmake")
  set_tests_properties("${name}" PROPERTIES FIXTURES_REQUIRED "build/judge;${case_NEEDS}"
    ENVIRONMENT "${case_ENVIRONMENT}" LABELS "${case_LABELS}")
  if(case_SECONDS AND NOT runner)  # by the clock, so no other test may slow it down
    set_property(TEST "${name}" PROPERTY RUN_SERIAL TRUE)
  elseif(NOT case_SECONDS AND NOT "slow" IN_LIST case_LABELS)
    set_property(TEST "${name}" PROPERTY TIMEOUT 60)
  endif()
  if(DEFINED case_REPORT)
    set_property(TEST "${name}" PROPERTY PASS_REGULAR_EXPRESSION "^${case_REPORT}")
  endif()
  if(case_LIMITS AND CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set_property(TEST "${name}" PROPERTY DISABLED TRUE)
  endif()
endfunction()

# add_step(NAME ARGUMENT...) runs CMake as a test that others can need.
function(add_step name)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" ${ARGN})
  set_property(TEST ${name} PROPERTY FIXTURES_SETUP ${name})
endfunction()

# add_build_step(TARGET) adds the step build/TARGET. With these, grading a
# solution needs no build command. The judge's step goes first and alone, since
# a build may configure the project again.
function(add_build_step target)
  add_step(build/${target} --build "${PROJECT_BINARY_DIR}" --config $<CONFIG> --target ${target})
  set_property(TEST build/${target} PROPERTY RESOURCE_LOCK build)
  if(NOT target STREQUAL "judge")
    set_property(TEST build/${target} PROPERTY FIXTURES_REQUIRED build/judge)
  endif()
endfunction()

set(options_golygons CITIES)  # for any pair of its files

# ask_oracle(RESULT PROBLEM NAME INPUT text [LABEL])
# ask_oracle(RESULT PROBLEM NAME RANDOM "arguments for random_cities" [LABEL])
# adds a step that makes a pair of files, and gives add_case's options for it.
function(ask_oracle result problem name source value)
  set(step ask/${problem}-${name})
  set(pair "${CMAKE_CURRENT_BINARY_DIR}/pairs/${problem}-${name}")
  set(${result} NEEDS ${step} INPUT_FILE "${pair}.in" OUTPUT_FILE "${pair}.out"
    ${options_${problem}} PARENT_SCOPE)
  if(TEST ${step})
    return()
  endif()
  set(settings "-DPAIR=${pair}" "-DORACLE=$<TARGET_FILE:${problem}_oracle>")
  set(needs build/${problem}_oracle)
  if(source STREQUAL "RANDOM")
    list(APPEND settings "-DGENERATOR=$<TARGET_FILE:random_cities>" "-DARGUMENTS=${value}")
    list(APPEND needs build/random_cities)
  else()
    file(WRITE "${pair}.in" "${value}")
  endif()
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "$<SEMICOLON>" emulator)
  add_step(${step} ${settings} "-DEMULATOR=${emulator}"
    -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ask_oracle.cmake")
  set_tests_properties(${step} PROPERTIES FIXTURES_REQUIRED "${needs}" LABELS "${ARGN}")
endfunction()

# submit(RESULT NAME SOURCE [-Dsetting=value...]) adds a step that compiles as a
# grader does, and gives add_case's options for the program. See submit.cmake.
function(submit result name source)
  set(program "${CMAKE_CURRENT_BINARY_DIR}/submitted/${name}/solution${CMAKE_EXECUTABLE_SUFFIX}")
  list(JOIN runtime_flags " " link_flags)
  add_step(submit/${name} "-DSOURCE=${source}" "-DPROGRAM=${program}"
    "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    "-DFLAGS=${CMAKE_CXX_FLAGS} ${link_flags}" ${ARGN}
    -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/submit.cmake")
  set(${result} NEEDS submit/${name}
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${program}" PARENT_SCOPE)
endfunction()

# saved_pair(RESULT FOLDER NAME) gives add_case's options for a pair in data.
function(saved_pair result folder name)
  set(pair "${PROJECT_SOURCE_DIR}/data/${folder}/${name}")
  set(${result} INPUT_FILE "${pair}.in" OUTPUT_FILE "${pair}.out" ${options_${folder}}
    PARENT_SCOPE)
endfunction()

# published_count(RESULT N) does so for a board and the OEIS's count for it.
function(published_count result size)
  string(REGEX REPLACE "^.$" "0\\0" size ${size})
  foreach(name betsy/size betsy/beyond-judge-size betsy-slow/size)
    set(pair "${PROJECT_SOURCE_DIR}/data/${name}-${size}")
    if(EXISTS "${pair}.out")
      set(${result} INPUT_FILE "${pair}.in" OUTPUT_FILE "${pair}.out" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()
