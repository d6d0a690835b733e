# Right answers. The tests named golygons/ and betsy/ suit any solution.

set(judge_seconds_golygons 3)
set(judge_seconds_betsy 1)
set(beyond_judge_seconds 60)

# add_answer(PROBLEM NAME option...) tests `program`.
function(add_answer problem name)
  if("GUEST" IN_LIST program)
    set(seconds ${TIME_LIMIT} ${judge_seconds_${problem}})
    list(GET seconds 0 seconds)  # TIME_LIMIT, unless it is empty
    if(name MATCHES "beyond" AND seconds LESS beyond_judge_seconds)
      set(seconds ${beyond_judge_seconds})
    endif()
    list(APPEND program SECONDS ${seconds})
    if(problem STREQUAL "betsy")
      list(APPEND program BETSY_IN_FILE "${data}/betsy/${name}.in")
    endif()
  endif()
  add_case("${problem}/${name}" ${program} ${ARGN})
endfunction()

foreach(problem golygons betsy)
  choose_program(program ${problem})
  files_in(files "${data}/${problem}" CONFIGURE_DEPENDS)
  set(names "")
  foreach(file IN LISTS files)
    if(file MATCHES "^(.+)\\.(in|out)$")
      list(APPEND names "${CMAKE_MATCH_1}")
    else()
      message(WARNING "data/${problem}/${file} is no case: name it NAME.in or NAME.out.")
    endif()
  endforeach()
  if("sample" IN_LIST names)
    list(PREPEND names sample)  # a first failure is easiest to read there
  endif()
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    saved_pair(pair ${problem} "${name}")
    add_answer(${problem} "${name}" ${pair})
    if(problem STREQUAL "golygons")  # with the atlas off, so that Search sees the blocks
      add_case("plain-search/${name}" NEEDS build/golygons_probe ${pair}
        COMMAND ${golygons_probe} ENVIRONMENT PROBE_PLAIN=1 ERROR "plain\n")
    endif()
  endforeach()
  if(problem STREQUAL "golygons")
    ask_oracle(pair golygons random-cities RANDOM "225 100 7 8 15 16")
    add_answer(golygons random-cities ${pair})
  endif()
endforeach()

# The last argument, if any, is a label.
function(add_oracle_case problem name source value)
  ask_oracle(pair ${problem} ${name} ${source} "${value}" ${ARGN})
  add_case(oracle/${problem}-${name} COMMAND ${${problem}} ${pair} LABELS ${ARGN})
endfunction()

add_oracle_case(golygons short RANDOM "1 2000 3 6 7 7 7 8 8 8 9")
add_oracle_case(golygons judge RANDOM "2 300 7 8 12 15 15 16 16")
add_oracle_case(golygons long RANDOM "3 4 23 24")
add_oracle_case(golygons empty-21-to-24 INPUT "4 21 0 22 0 23 0 24 0\n")
add_oracle_case(golygons empty-33-to-38 INPUT "6 33 0 34 0 35 0 36 0 37 0 38 0\n")
# Each of these blocks alone stops some routes, except the two far ones.
add_oracle_case(golygons blocked-31-and-32 INPUT "2
  31 7  1 0  0 -1  -1 2  20 7  0 -30  -40 -12  9223372036854775807 0
  32 7  0 1  -1 0  2 -1  -9 33  31 0  50 50  0 -1000\n")
add_oracle_case(golygons empty-31-and-32 INPUT "2 31 0 32 0\n" slow)
add_oracle_case(golygons random-31-and-32 RANDOM "4 6 31 32" slow)
foreach(size RANGE 1 6)
  add_oracle_case(betsy ${size} INPUT "${size}\n")
endforeach()

set(progress "")
foreach(row RANGE 1 17)
  string(APPEND progress "betsy: row ${row} of 17\n")
endforeach()
published_count(pair 17)
add_case(slow/betsy-17 COMMAND ${betsy} ${pair} ERROR "${progress}" LABELS slow)
