# The words of a failing case's report, for run_case.cmake. These functions read
# its settings and its variables.

set(exit_status "^-?[0-9]+$")  # any other is words for a crash or a timeout

# The verdicts on an ending.

function(describe_status result)
  if(status MATCHES "${exit_status}")
    set(${result} "exit status ${status}, not ${STATUS}" PARENT_SCOPE)
  else()
    set(${result} "${status}" PARENT_SCOPE)
  endif()
endfunction()

function(time_limit_verdict result)
  set(text "Time limit exceeded: still running after ${SECONDS} s.")
  if(RUNNER)
    string(APPEND text
      " The limit is processor time, or five times that by the clock.")
  endif()
  if(ending STREQUAL "late")
    string(APPEND text
      " It took ${processor_seconds} s and ${clock_seconds} s.\n")
    if(status STREQUAL STATUS)
      string(APPEND text "It finished too late, so its output is unchecked.\n")
    else()
      describe_status(error)
      string(APPEND text "It then ended with an error: ${error}.\n")
    endif()
  else()
    string(APPEND text "\nIt was stopped unfinished")
    if(RUNNER)
      string(APPEND text ", at ${processor_seconds} s of processor time and "
        "${clock_seconds} s by the clock")
    endif()
    string(APPEND text ".\n")
    # A second run follows one that was in time, so the limit is high enough.
    if(GUEST AND NOT is_second_run)
      string(APPEND text "How long it needs is unknown: "
        "a higher -DTIME_LIMIT=SECONDS lets it run on.\n")
    endif()
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Python ignores the signal for too large a file, and a script survives its
# child. Then only the size of a file shows that the cap was met.
function(met_file_cap result)
  set(met FALSE)
  if(ending STREQUAL "capped")
    set(met TRUE)
  endif()
  foreach(name IN LISTS written)
    set(path "${run_folder}/${name}")
    if(RUNNER AND EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
      file(SIZE "${path}" bytes)
      if(bytes EQUAL cap_bytes)
        set(met TRUE)
      endif()
    endif()
  endforeach()
  set(${result} ${met} PARENT_SCOPE)
endfunction()

function(runtime_error_verdict result)
  describe_status(error)
  set(text "Runtime error: ${error}.\n")
  met_file_cap(capped)
  if(capped)
    string(APPEND text "It met the cap on a file's size: "
      "${surplus_mib} MiB more than the expected output.\n")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The facts behind a verdict. Each function gives whole lines, or nothing.

function(quote_file result name file)
  execute_process(COMMAND ${JUDGE} "${file}" OUTPUT_VARIABLE lines)
  if(NOT lines STREQUAL "")
    string(PREPEND lines "${name}:\n")
  endif()
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# A student's prints may be in either stream or, after freopen, in betsy.out. A
# JVM that cannot start says so on standard output. So a report quotes them all,
# and this gives those that do not hold the answer.
function(quote_ungraded_outputs result)
  quote_file(text "Standard error" "${stderr}")
  if(answer STREQUAL stdout)
    quote_file(lines "betsy.out" "${run_folder}/betsy.out")
  else()
    quote_file(lines "Standard output" "${stdout}")
  endif()
  set(${result} "${text}${lines}" PARENT_SCOPE)
endfunction()

function(describe_writing result)
  set(text "")
  file(SIZE "${answer}" bytes)
  if(bytes EQUAL 0)
    string(APPEND text "${answer_name} is empty.\n")
  endif()
  if(NOT written STREQUAL "")
    list(JOIN written ", " names)
    string(APPEND text "Files it wrote in ${run_folder}: ${names}\n")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(describe_short_input result)
  set(most_bytes 400)
  set(text "")
  file(SIZE "${INPUT}" bytes)
  if(bytes GREATER 0 AND bytes LESS_EQUAL most_bytes)
    file(READ "${INPUT}" input)
    string(REGEX REPLACE "([^\n]+)\n?" "  \\1\n" indented "${input}")
    set(text "The input:\n${indented}")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(describe_files result expected actual)
  set(text "")
  file(SIZE "${stderr}" stderr_bytes)
  if(stderr_bytes GREATER_EQUAL cap_bytes)
    string(APPEND text "It wrote ${surplus_mib} MiB to standard error.\n")
  endif()
  string(APPEND text
    "Input:    ${INPUT}\n"
    "Expected: ${expected}\n"
    "Actual:   ${actual}\n")
  if(stderr_bytes GREATER 0)
    string(APPEND text "Stderr:   ${stderr}\n")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(describe_warnings result)
  set(most_warnings 5)
  set(unread "")
  if(EXISTS "${WARNINGS}")
    file(READ "${WARNINGS}" unread)
  endif()
  # Ubuntu's GCC warns of each unchecked scanf, in right solutions too. The
  # option -Wno-unused-result would also hide nodiscard, as in path.empty();
  string(REGEX REPLACE "warning:[^\n]*warn_unused_result" "" unread "${unread}")
  set(text "")
  foreach(number RANGE 1 ${most_warnings})
    if(unread MATCHES "([^\n]*warning:[^\n]*\n)(.*)")
      string(APPEND text "  ${CMAKE_MATCH_1}")
      set(unread "${CMAKE_MATCH_2}")
    endif()
  endforeach()
  if(NOT text STREQUAL "")
    string(PREPEND text "Warnings: ${WARNINGS}\n")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Whole reports.

function(refusal_report result)
  list(GET COMMAND 0 program)
  if(NOT GUEST AND NOT EXISTS "${program}")
    set(text "Our own program is not built yet: it needs cmake --build.
To grade yours, set -DGOLYGONS_SOLUTION for the golygons/ tests, \
or -DBETSY_SOLUTION for the betsy/ tests.\n")
  else()
    set(text "This is not a program that the system can run: ${cause}.
Give a program, or a command such as \"python3 b.py\".
A C or C++ source is given alone, with its flags in CMAKE_CXX_FLAGS.\n")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(ending_report result verdict)
  quote_ungraded_outputs(quotes)
  quote_file(answer_lines "${answer_name}" "${answer}")
  string(APPEND quotes "${answer_lines}")
  describe_files(files "${OUTPUT}" "${answer}")
  describe_short_input(input)
  describe_writing(writing)
  if(NOT status MATCHES "${exit_status}")
    string(APPEND writing "After a crash or a timeout, standard output and "
      "files lose what is still in their buffers, "
      "so the program may have run further than they show.\n")
  endif()
  set(${result} "${verdict}${quotes}${writing}${files}${input}" PARENT_SCOPE)
endfunction()

function(difference_report result verdict expected actual)
  if(GUEST)  # an exception in a thread can leave the exit status at 0
    quote_ungraded_outputs(quotes)
    string(APPEND verdict "${quotes}")
  endif()
  describe_files(files "${expected}" "${actual}")
  describe_writing(writing)
  file(SIZE "${answer}" bytes)
  if(actual STREQUAL answer AND bytes EQUAL 0)
    # Everything is missing from an empty output. So that fact goes before the
    # finding: after the verdict's first line, and the city indented below it.
    string(REGEX REPLACE "\n[^ ].*" "\n" opening "${verdict}")
    string(LENGTH "${opening}" length)
    string(SUBSTRING "${verdict}" ${length} -1 finding)
    set(${result} "${opening}${writing}${finding}${files}" PARENT_SCOPE)
  else()
    set(${result} "${verdict}${files}${writing}" PARENT_SCOPE)
  endif()
endfunction()

# The variables here are the first run's. Two runs can differ by chance as well
# as by their input, so this names both causes. The likelier one goes first, and
# both go above the quotes, which can be long.
function(second_run_report result its_own_report)
  if(answer STREQUAL stdout)
    set(input "no betsy.in")
    set(place "on standard output")
  else()
    set(input "an empty standard input")
    set(place "in betsy.out")
  endif()
  describe_writing(writing)
  set(${result} "For this N, it answered ${place}, \
and then failed a second run, with ${input}.
The rule: a solution that writes betsy.out must not need standard input, \
even for a pause.
One that answers on standard output must not need betsy.in.
USACO requires the files, betsy.in and betsy.out.
If the solution already keeps to the rule, its result varies between runs, \
as with an uninitialised variable.
The first run had N in both betsy.in and standard input, \
and its answer ${place} was right.
${writing}The second run's report:
${its_own_report}" PARENT_SCOPE)
endfunction()

function(messages_report result unequal_lines)
  set(text "The answer is right, but standard error differs.\n${unequal_lines}")
  if(ERROR_NOTE)
    string(APPEND text "${ERROR_NOTE}\n")
  endif()
  set(${result} "${text}Input:    ${INPUT}\nStderr:   ${stderr}\n" PARENT_SCOPE)
endfunction()
