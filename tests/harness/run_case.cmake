# Runs one program on one case, in a folder of its own, and judges it.
# add_case.cmake describes the settings. Here each text is the path of a file.
#
#   JUDGE, RUNNER  the commands for judge.cpp and, if there is one, runner.cpp
#   FOLDER         where the run's files are kept
cmake_minimum_required(VERSION 3.20...4.0)
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/report.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/run_program.cmake")

set(surplus_mib 16)  # how far a file may outgrow the expected output

# Each check gives a report, which is empty if all is well.

function(check_ending result)
  set(report "")
  if(ending STREQUAL "refused")
    refusal_report(report)
  elseif(ending STREQUAL "stopped" OR ending STREQUAL "late")
    time_limit_verdict(verdict)
    ending_report(report "${verdict}")
  elseif(NOT status STREQUAL STATUS)
    runtime_error_verdict(verdict)
    ending_report(report "${verdict}")
  endif()
  set(${result} "${report}" PARENT_SCOPE)
endfunction()

# compare(RESULT EXPECTED ACTUAL [GOLYGONS_INPUT file] [NOTE on the verdict])
function(compare result expected actual)
  cmake_parse_arguments(PARSE_ARGV 3 given "" "GOLYGONS_INPUT;NOTE" "")
  execute_process(
    COMMAND ${JUDGE} "${expected}" "${actual}" ${given_GOLYGONS_INPUT}
    OUTPUT_VARIABLE verdict RESULT_VARIABLE judge_status)
  set(report "")
  if(verdict)
    difference_report(report "${verdict}${given_NOTE}"
      "${expected}" "${actual}")
  elseif(NOT judge_status STREQUAL "0")
    set(report "The judge did not run: ${judge_status}\n")
  endif()
  set(${result} "${report}" PARENT_SCOPE)
endfunction()

function(check_answer result)
  set(report "")
  set(note "")
  set(options "")
  if(CITIES)
    list(APPEND options GOLYGONS_INPUT "${INPUT}")
  endif()
  file(SIZE "${answer}" bytes)
  if(bytes LESS cap_bytes)
    check_ending(report)
  else()  # the answer is wrong, however the run ended
    string(APPEND note "The output is at least ${surplus_mib} MiB too long.\n")
  endif()
  file(SIZE "${stdout}" stdout_bytes)
  if(stdout_bytes GREATER 0 AND NOT answer STREQUAL stdout)
    string(APPEND note
      "It wrote to standard output, but its betsy.out was graded.\n")
  endif()
  if(NOT report)
    compare(report "${OUTPUT}" "${answer}" ${options} NOTE "${note}")
  endif()
  set(${result} "${report}" PARENT_SCOPE)
endfunction()

# Our own programs answer for their messages and their files too.
function(check_side_effects result)
  set(report "")
  if(BETSY_OUT)
    compare(report "${BETSY_OUT}" "${run_folder}/betsy.out")
    list(REMOVE_ITEM written betsy.out)
  endif()
  if(NOT report AND NOT written STREQUAL "")
    difference_report(report "Wrong answer: the program wrote ${written}.\n"
      "no file" "${run_folder}")
  endif()
  if(NOT report)
    compare(report "${ERROR}" "${stderr}")
    if(report MATCHES "\n(At line[^\n]*\n[^\n]*\n[^\n]*\n)")
      messages_report(report "${CMAKE_MATCH_1}")
    endif()
  endif()
  set(${result} "${report}" PARENT_SCOPE)
endfunction()

# second_run(RESULT) runs a Betsy solution again, with only the input that goes
# with its answer. It gives that run's report, or nothing on a pass.
function(second_run result)
  set(is_second_run TRUE)
  set(folder "${FOLDER}/second-run")  # a report points to both runs' files
  # The first run was in time, so this limit is only to stop a hang. CMake's
  # math takes no fraction, so it starts from the next whole second.
  if(SECONDS)
    string(REGEX MATCH "^[0-9]+" whole_seconds "0${SECONDS}")
    math(EXPR SECONDS "3 * (${whole_seconds} + 1)")
  endif()
  set(note "")
  if(answer STREQUAL stdout)
    set(BETSY_IN "")
    run_in("${folder}")
    set(answer "${stdout}")
  else()
    set(INPUT "${folder}/empty")
    file(WRITE "${INPUT}" "")
    run_in("${folder}")
    set(answer "${run_folder}/betsy.out")
    if(NOT EXISTS "${answer}")
      file(TOUCH "${answer}")
      set(note "It wrote no betsy.out, so an empty one stands in for it.\n")
    endif()
  endif()
  # A late run did not hang. The runner takes some errors of a script with no #!
  # for a refusal, but the first run has shown that this is a program.
  if(ending STREQUAL "late" OR ending STREQUAL "refused")
    set(ending finished)
  endif()
  check_answer(report)
  if(report)
    string(PREPEND report "${note}")
  endif()
  set(${result} "${report}" PARENT_SCOPE)
endfunction()

# The first run gave a Betsy solution both inputs, and a grader gives one.
function(check_one_input result)
  second_run(report)
  if(report)
    second_run_report(report "${report}")
  endif()
  set(${result} "${report}" PARENT_SCOPE)
endfunction()

# Beside what run_program.cmake sets, the checks and their reports read:
#   cap_bytes      the runner's cap on a file's size; cap_kib is the same in KiB
#   answer         the file that holds the program's answer
#   answer_name    what a report calls that file
#   is_second_run  whether this is a Betsy solution's second run
function(run_and_check result)
  file(SIZE "${OUTPUT}" expected_bytes)
  math(EXPR cap_kib "${expected_bytes} / 1024 + ${surplus_mib} * 1024")
  math(EXPR cap_bytes "${cap_kib} * 1024")
  set(is_second_run FALSE)
  run_in("${FOLDER}")

  set(answer "${stdout}")
  set(answer_name "Standard output")
  if(GUEST AND BETSY_IN AND EXISTS "${run_folder}/betsy.out")
    set(answer "${run_folder}/betsy.out")
    set(answer_name "betsy.out")
  endif()

  check_answer(report)
  if(NOT report AND NOT GUEST)
    check_side_effects(report)
  endif()
  if(NOT report AND GUEST AND BETSY_IN)
    check_one_input(report)
  endif()
  set(${result} "${report}" PARENT_SCOPE)
endfunction()

list(JOIN COMMAND " " solution)
if(CHOICE)
  include("${CHOICE}")  # sets what find_solution.cmake describes
  if(NOT language)  # a source has been compiled, and COMMAND runs that
    set(COMMAND "${command}")
    set(ENV{CLASSPATH} "${CLASSPATH}")
  endif()
endif()

# A leak is no wrong answer, but AddressSanitizer fails a run for one. A fault
# inside a library needs a stack to show the student's line, and by default an
# abort or undefined behaviour gets none. The sanitizers obey the last setting
# of an option, so the student's own still win.
if(GUEST)
  set(ENV{ASAN_OPTIONS} "detect_leaks=0:handle_abort=1:$ENV{ASAN_OPTIONS}")
  set(ENV{UBSAN_OPTIONS} "print_stacktrace=1:$ENV{UBSAN_OPTIONS}")
endif()

if(NOT IS_ABSOLUTE "${FOLDER}")
  set(report "FOLDER must be an absolute path.\n")
elseif(NOT EXISTS "${INPUT}")
  set(report "This case has no input. Add ${INPUT}\n")
elseif(NOT EXISTS "${OUTPUT}")
  set(report "This case has no expected output. Add ${OUTPUT}\n")
else()
  run_and_check(report)
endif()

if(report)
  describe_warnings(warnings)
  print_report("${report}${warnings}" "${solution}" "${OPTIONS}")
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.29)
    cmake_language(EXIT 1)
  endif()
  message(FATAL_ERROR "See the report above.")  # an older CMake's one way out
endif()
