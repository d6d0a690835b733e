# Right answers. The tests named golygons/ and betsy/ suit any solution.

# case_names(RESULT PROBLEM) gives the names of the pairs in data/PROBLEM.
function(case_names result problem)
  files_in(files "${data}/${problem}" CONFIGURE_DEPENDS)
  list(FILTER files EXCLUDE REGEX "^\\.")  # macOS leaves .DS_Store and ._NAME
  set(names "")
  foreach(file IN LISTS files)
    if(file MATCHES "^(.+)\\.(in|out)$")
      list(APPEND names "${CMAKE_MATCH_1}")
    else()
      message(WARNING
        "data/${problem}/${file} is no case: name it NAME.in or NAME.out.")
    endif()
  endforeach()
  if("sample" IN_LIST names)
    list(PREPEND names sample)  # a first failure is easiest to read there
  endif()
  list(REMOVE_DUPLICATES names)
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

# add_answer(PROBLEM NAME option...) tests the problem's chosen program.
function(add_answer problem name)
  set(options ${chosen_${problem}} ${ARGN})
  if("GUEST" IN_LIST options)
    time_limit(seconds ${problem} "${name}")
    list(APPEND options SECONDS ${seconds})
    if(problem STREQUAL "betsy")
      list(APPEND options BETSY_IN_FILE "${data}/betsy/${name}.in")
    endif()
  endif()
  add_case("${problem}/${name}" ${options})
endfunction()

choose_program(chosen_golygons golygons)
choose_program(chosen_betsy betsy)

case_names(names golygons)
foreach(name IN LISTS names)
  saved_pair(pair golygons "${name}")
  add_answer(golygons "${name}" ${pair})
  # Our program again, with the atlas off, so that Search sees the blocks.
  add_case("plain-search/${name}" ${run_golygons_probe} ${pair}
    ENVIRONMENT PROBE_PLAIN=1 ERROR "plain\n")
endforeach()
ask_oracle(pair golygons random-cities RANDOM "225 100 7 8 15 16")
add_answer(golygons random-cities ${pair})

case_names(names betsy)
foreach(name IN LISTS names)
  saved_pair(pair betsy "${name}")
  add_answer(betsy "${name}" ${pair})
endforeach()

# add_oracle_case(PROBLEM NAME option...) takes ask_oracle's options.
function(add_oracle_case problem name)
  cmake_parse_arguments(PARSE_ARGV 2 case "" "" "LABELS")
  ask_oracle(pair ${problem} ${name} ${ARGN})
  add_case(oracle/${problem}-${name} COMMAND ${${problem}} ${pair}
    LABELS ${case_LABELS})
endfunction()

add_oracle_case(golygons short RANDOM "1 2000 3 6 7 7 7 8 8 8 9")
add_oracle_case(golygons judge RANDOM "2 300 7 8 12 15 15 16 16")
add_oracle_case(golygons long RANDOM "3 4 23 24")
add_oracle_case(golygons empty-21-to-24 INPUT "4 21 0 22 0 23 0 24 0\n")
add_oracle_case(golygons empty-33-to-38
  INPUT "6 33 0 34 0 35 0 36 0 37 0 38 0\n")
# Each of these blocks alone stops some routes, except the two far ones.
add_oracle_case(golygons blocked-31-and-32 INPUT "2
  31 7  1 0  0 -1  -1 2  20 7  0 -30  -40 -12  9223372036854775807 0
  32 7  0 1  -1 0  2 -1  -9 33  31 0  50 50  0 -1000\n")
add_oracle_case(golygons empty-31-and-32 INPUT "2 31 0 32 0\n" LABELS slow)
add_oracle_case(golygons random-31-and-32 RANDOM "4 6 31 32" LABELS slow)
foreach(size RANGE 1 6)
  add_oracle_case(betsy ${size} INPUT "${size}\n")
endforeach()

set(progress "")
foreach(row RANGE 1 17)
  string(APPEND progress "betsy: row ${row} of 17\n")
endforeach()
published_count(pair 17)
add_case(slow/betsy-17 COMMAND ${betsy} ${pair} ERROR "${progress}" LABELS slow)

add_test(NAME counts/readme-22 COMMAND "${CMAKE_COMMAND}"
  -P "${CMAKE_CURRENT_SOURCE_DIR}/oracles/betsy_22_residues.cmake")

# A board with no published count must not get the last one's.
add_script_test(counts/unpublished "include(pairs)
  published_count(pair 16)
  published_count(pair 99)" "CMake Error.*no published count for N = 99")
