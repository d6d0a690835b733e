# Wrong solutions and wrong outputs. Each must fail, with the right report.

# How reports start.
set(in_city "in city [0-9]+ of [0-9]+. That city alone:\n(  [-0-9 ]+\n)+")
set(wrong_answer "Wrong answer ${in_city}")
set(missing "${wrong_answer}[nsew]+ is missing")
set(not_golygon "${wrong_answer}[nsew]+ is not a golygon here:")

# Common mistakes, and the case that shows each.

command_for(wrong wrong_golygons)

# catches(MISTAKE CASE REPORT option...) runs wrong_golygons on a saved pair.
function(catches mistake case report)
  saved_pair(pair golygons ${case})
  add_case(wrong/${mistake}/${case} COMMAND ${wrong} ${mistake} GUEST ${pair}
    REPORT "${report}" ${ARGN})
endfunction()

catches(forbids-crossing leg-crosses-leg "${missing}")
catches(forbids-passing-corner leg-passes-earlier-corner "${missing}")
catches(forbids-passing-origin leg-passes-origin "${missing}")
catches(allows-second-stop no-second-stop-at-corner
  "${not_golygon} legs [0-9]+ and [0-9]+ both stop at -?[1-9]")
catches(allows-second-stop no-early-stop-at-origin
  "${not_golygon} legs [0-9]+ and 15 both stop at 0 0")
catches(checks-only-leg-ends block-mid-edge
  "${not_golygon} leg 2 touches the block at 1 1")
catches(demands-final-right-angle last-leg-parallel-to-first "${missing}")
catches(keeps-state no-state-between-cities
  "Wrong answer in city 2 of 8.*is missing.\n[^\n]*state left[^\n]*overrun")
catches(wrong-order alphabetical-order
  "${wrong_answer}[nsew]+ is out of order: enwswsen comes before it.\nAt line")
catches(drops-last-blank-line blank-line-after-last-city
  "Presentation error in city 2 of 2.*expected \".n\"
  found +the end of the file")
catches(never-ends ends-after-last-city
  "Time limit exceeded: still running after 0.5 s.*The input:" SECONDS 0.5)
catches(exits-with-error ends-after-last-city
  "Runtime error: exit status 3, not 0.
Standard output:\n(  [^\n]*\n)+Input: .*Expected: .*Actual: ")
if(runner)
  catches(prints-for-ever ends-after-last-city
    "${wrong_answer}The output goes on after the last city.*16 MiB too long")
endif()

# Those match a report, whatever the exit status. This one checks the status,
# and the next that the mistakes are all that is wrong.
saved_pair(pair golygons block-mid-edge)
add_case(wrong/fails-the-test COMMAND ${wrong} checks-only-leg-ends ${pair})
set_property(TEST wrong/fails-the-test PROPERTY WILL_FAIL TRUE)
saved_pair(pair golygons empty-cities-1-to-20)
add_case(wrong/no-mistake COMMAND ${wrong} none ${pair})

# The sample's first city, answered with any text.

set(city "1\n8\n2\n-2 0\n6 -2\n")
set(route "wsenenws\n")
set(count "Found 1 golygon(s).\n\n")
set(none "Found 0 golygon(s).\n\n")
set(answer "${route}${count}")

# answered(NAME TEXT REPORT) gives TEXT for `city`, where `answer` is expected.
function(answered name text report)
  set(file "${CMAKE_CURRENT_BINARY_DIR}/cases/verdict/${name}/answer")
  file(WRITE "${file}" "${text}")
  add_case(verdict/${name} GUEST COMMAND "${CMAKE_COMMAND}" -E cat "${file}"
    CITIES INPUT "${city}" OUTPUT "${answer}" REPORT "${report}")
endfunction()

answered(city-to-paste "nwsesenw\n${route}${count}"
  "Wrong answer in city 1 of 1. That city alone:\n  1\n  8\n  2\n  -2 0\n  6 -2
nwsesenw is not a golygon here: leg 3 touches the block at -2 0.\n")
answered(repeated "${route}${route}${count}"
  "${wrong_answer}wsenenws is repeated")
answered(wrong-turn "wwenenws\n${count}"
  "${not_golygon} leg 2 does not turn")
answered(wrong-length "wsenenw\n${count}"
  "${not_golygon} it has 7 legs, not 8")
answered(not-home "wsenenwn\n${count}"
  "${not_golygon} it ends at 0 16, not at")
set(misplaced "${wrong_answer}Every route and count line is right, but \
[^\n]*just after its own city's routes.
In C.., look for cout mixed with printf or puts after sync_with_stdio.false..
At line")
answered(count-first "${count}${route}" "${misplaced}")
set(not_listed "${wrong_answer}wsenenws is not listed before[^\n]*\nAt line")
answered(count-first-and-unspaced "Found1golygon(s).\n\n${route}"
  "${not_listed}")
answered(count-first-and-indented-route "${count} ${route}" "${not_listed}")
answered(count-first-and-debug-line "${count}${route}done\n" "${not_listed}")
answered(route-in-next-city "${none}${route}${count}" "${missing}")
# With either count wrong, the second list may be the rest of the first city.
answered(count-before-and-after "${count}${route}${count}" "${not_listed}")
answered(zero-before-and-after "${none}${route}${none}" "${not_listed}")
answered(no-output "" "${wrong_answer}Standard output is empty.
wsenenws is missing.*Solution: [^\n]*/answer")

set(needs_a_line "${wrong_answer}wsenenws needs a line of its own.\nAt line")
answered(route-joins-count "wsenenws${count}" "${needs_a_line}")
answered(routes-join-count "wsenenwswsenenws${count}" "${needs_a_line}")
answered(other-route-joins-count "nwsesenw${count}" "${missing}")
answered(extra-letter "wsenenwse\n${count}"
  "${not_golygon} it has 9 legs, not 8")

set(wrong_count "${wrong_answer}The count line is wrong")
answered(wrong-count "${route}Found 2 golygon(s).\n\n" "${wrong_count}")
answered(misspelt-found "${route}found 1 golygon(s).\n\n" "${wrong_count}")
answered(misspelt-golygon "${route}Found 1 polygon(s).\n\n" "${wrong_count}")
answered(no-count "${route}"
  "${wrong_answer}The count line is missing")
answered(no-count-later "${route}${route}"
  "${wrong_answer}No count line follows")

set(neither "${wrong_answer}This line is neither")
string(REPEAT x 100000 long_line)
answered(debug-line "${route}Found it\n${count}" "${neither}")
answered(split-route "wsen enws\n${count}" "${neither}")
answered(long-line "${long_line}" "${neither}.*found +\"x+\\.\\.\\.\"\nInput:")

answered(trailing-space "wsenenws \n${count}"
  "Presentation error ${in_city}At line 1:.*found +\"wsenenws .n\"")
answered(extra-blank-line "${route}${count}\n" "Presentation error.*At line 4")
answered(lone-cr "wsenenws\r${count}" "Presentation error.*x0D")
answered(space-before-a-real-fault "wsenenws \nFound 2 golygon(s).\n\n"
  "${wrong_count}.\nAt line 2")

# Three cities, with their lines in the wrong places. The text is given, since
# only some libraries give cout a buffer of its own.

function(three_cities_answered name text report)
  set(city "3\n8 2 -2 0 6 -2\n5 0\n8 2 -2 0 6 -2\n")
  set(answer "${route}${count}${none}${route}${count}")
  answered(${name} "${text}" "${report}")
endfunction()

three_cities_answered(counts-held-back "${route}${route}${count}${none}${count}"
  "${misplaced}")
three_cities_answered(routes-held-back "${count}${none}${count}${route}${route}"
  "${misplaced}")
three_cities_answered(route-in-second-city
  "${route}${count}${route}${none}${count}" "${misplaced}")
three_cities_answered(counts-swapped "${route}${none}${count}${route}${count}"
  "${wrong_count}.\nAt line")

# Our golygons on one city, with the expected file as an editor may save it.

set(ours COMMAND ${golygons} CITIES INPUT "${city}")
add_case(verdict/expected-as-windows-saves ${ours}
  OUTPUT "${bom}wsenenws${crlf}Found 1 golygon(s).${crlf}${crlf}")
add_case(verdict/expected-without-blank-line ${ours}
  OUTPUT "${route}Found 1 golygon(s).\n")
add_case(verdict/expected-without-newline ${ours}
  OUTPUT "${route}Found 1 golygon(s).")

# Right programs, held to wrong expectations.

add_case(verdict/wrong-expected-file ${ours} OUTPUT "${none}"
  REPORT "${wrong_answer}wsenenws is a golygon here, but the expected file")
add_case(verdict/empty-expected-file ${ours}
  REPORT "Wrong answer.\nThe expected output is empty.\nAt line 1:")
add_case(verdict/second-city-to-paste COMMAND ${golygons} CITIES
  INPUT "${first_city}5 1 3 4\n" OUTPUT "${first_answer}${count}"
  REPORT "Wrong answer in city 2 of 2. [^\n]*\n  1\n  5\n  1\n  3 4\nThe count")
add_case(verdict/input-as-windows-saves COMMAND ${golygons} CITIES
  INPUT "${bom}1 5 0${crlf}" OUTPUT "${count}" REPORT "${wrong_answer}")
add_case(verdict/wrong-message ${ours} OUTPUT "${route}${count}" ERROR "oops\n"
  REPORT "The answer is right, but [^\n]*\nAt line 1:
  expected \"oops.n\".*stderr")
add_case(verdict/wrong-number COMMAND ${betsy} INPUT "3\n" OUTPUT "8\n"
  ERROR "oops\n"  # the wrong answer comes first
  REPORT "Wrong answer.\nAt line 1:\n  expected \"8.n\"\n  found +\"2.n\"")
add_case(verdict/no-expected-file ${ours} OUTPUT_FILE "${data}/lost.out"
  REPORT "This case has no expected output. Add [^\n]*/lost.out")
add_case(verdict/no-input-file COMMAND ${golygons} INPUT_FILE "${data}/lost.in"
  REPORT "This case has no input. Add [^\n]*/lost.in")

# CMake's own small commands, as wrong programs.

set(cmake_runs COMMAND "${CMAKE_COMMAND}" -E)
add_case(verdict/both-without-newline ${cmake_runs} echo_append 8
  OUTPUT 8 REPORT "Presentation error")
add_case(verdict/split-number ${cmake_runs} echo 88 418
  OUTPUT "88418\n" REPORT "Wrong answer")
add_case(verdict/stray-file ${cmake_runs} touch betsy.out
  REPORT "Wrong answer: the program wrote betsy.out")
