# Resource limits, a full disk and a terminal. These need Linux, and reuse the
# texts of input.cmake and the programs of submission.cmake.

set(cap LIMITS "-v 65536" "-t 1")  # 64 MiB, and a second of processor time

refuses(golygons two-billion-cities "2000000000\n"
  "city 1: ${want_length} ${the_end} on line 2" ${cap})
refuses(golygons two-billion-blocks "1 8 2000000000\n"
  "city 1: ${want_x} ${the_end} on line 2" ${cap})
refuses(betsy two-billion "2000000000\n" "${want_size} \"2000000000\"" ${cap})

string(REPEAT [[\x00]] 18 nuls)
set(endless INPUT_FILE /dev/zero ${cap})
refuses(golygons endless-word ""
  "${want_cities} \"${nuls}...\" on line 1${hint}" ${endless})
refuses(betsy endless-word ""
  "${want_size} \"${nuls}...\"${hint}" ${endless})

add_case(limits/usaco ${submitted_usaco} LIMITS "-v 15625" "-s 976" "-t 1"
  BETSY_IN "7\n" BETSY_OUT "88418\n")
add_case(limits/betsy-16 COMMAND "${betsy}" LIMITS "-v 49152" INPUT "16\n"
  OUTPUT_FILE "${data}/betsy/beyond-judge-size-16.out")
add_case(limits/betsy-out-of-memory COMMAND "${betsy}" LIMITS "-v 12288"
  INPUT "16\n" STATUS 1
  ERROR "betsy: out of memory: N = 16 needs about 28 MiB\n")
add_case(limits/golygons-longest-lengths COMMAND "${golygons}"
  LIMITS "-v 131072" NEEDS oracle/golygons-empty-21-to-24-ask
  INPUT_FILE "${CMAKE_CURRENT_BINARY_DIR}/golygons-empty-21-to-24.in"
  OUTPUT_FILE "${CMAKE_CURRENT_BINARY_DIR}/golygons-empty-21-to-24.out")

foreach(problem golygons betsy)
  add_case(limits/${problem}-full-disk STATUS 1
    COMMAND sh -c "exec \"$0\" >/dev/full" "${${problem}}"
    INPUT "${${problem}_sample}"
    ERROR "${problem}: cannot write the output: No space left on device\n")
endforeach()

set(type_at "$<TARGET_FILE:type_at>")
add_case(terminal/golygons COMMAND "${type_at}" "${golygons}" 5
  INPUT "${golygons_sample}" OUTPUT "${golygons_answer}")
add_case(terminal/golygons-first-city COMMAND "${type_at}" "${golygons}" 3
  INPUT "2\n8\n2\n-2 0\n6 -2  \n" ${first_answer})
add_case(terminal/betsy COMMAND "${type_at}" "${betsy}" 1
  INPUT "${betsy_sample}" OUTPUT "${betsy_answer}")
