# The oracles' own input. A new case's output comes from them, so they must not
# answer a doubtful file. Those with a wrong count are in wrong_counts.cmake.

foreach(problem golygons betsy)
  command_for(oracle ${problem}_oracle)
  set(run_${problem} NEEDS build/${problem}_oracle COMMAND ${oracle})
endforeach()

oracle_refuses(golygons note "${golygons_sample}# Week 5"
  "${oracle_finds_text}")
oracle_refuses(golygons byte-order-mark "${bom}1/7/0"
  "${oracle_finds_no_integer}")
oracle_refuses(golygons joined-numbers "1/8/1/6-2" "${oracle_finds_no_integer}")
oracle_refuses(golygons 2-to-the-63 "1/8/1/0 9223372036854775808"
  "${oracle_finds_no_integer}")
foreach(length 41 128)  # the sound city before it must not be answered
  oracle_refuses(golygons length=${length} "2/7/0/${length}/0"
    "a length is above 40")
endforeach()
# The largest sizes are allowed, as a later fault shows without a long search.
oracle_refuses(golygons length=40-then-note "1/40/0/end" "${oracle_finds_text}")

set(text_follows
  "text follows N; give one N with no count of cases, and delete the text")
oracle_refuses(betsy size=22-then-note "22/end" "${text_follows}")
oracle_refuses(betsy count-of-cases "1/4" "${text_follows}")
oracle_refuses(betsy note "${betsy_sample}# Week 5" "${text_follows}")
oracle_refuses(betsy byte-order-mark "${bom}3" "N is missing or malformed; \
the oracles read plain ASCII, with no byte-order mark")
foreach(size 0 -1 23 -4294967293 4294967299)  # the last two would wrap to 3
  oracle_refuses(betsy size=${size} ${size} "N is outside 1 to 22")
endforeach()

command_for(random_cities random_cities)
set(run_random_cities NEEDS build/random_cities COMMAND ${random_cities})

# random_cities_refuses(NAME ARGUMENT...)
function(random_cities_refuses name)
  add_case(refused/random-cities-${name} ${run_random_cities} ${ARGN}
    STATUS 2 ERROR "usage: random_cities SEED CITIES LENGTH...
Each argument is one integer:
  SEED    -2147483648 to 2147483647
  CITIES  0 to 2147483647
  LENGTH  0 to 40
")
endfunction()

random_cities_refuses(no-length 1 1)
foreach(seed x 2147483648)
  random_cities_refuses(seed=${seed} ${seed} 1 8)
endforeach()
foreach(cities -1 1e3)
  random_cities_refuses(cities=${cities} 1 ${cities} 8)
endforeach()
foreach(length 1-20 7,8 -1 41)
  random_cities_refuses(length=${length} 1 1 ${length})
endforeach()
# Making the routes of 40 first would outlast the test's one-minute guard.
random_cities_refuses(length=40-then-word 1 1 40 x)
add_case(oracle/random-cities-lowest-arguments ${run_random_cities}
  -2147483648 0 0 OUTPUT "0\n")

# oracles_take(NAME FROM TO): both samples, so edited, give the clean answer.
function(oracles_take name from to)
  foreach(problem golygons betsy)
    string(REPLACE "${from}" "${to}" text "${${problem}_sample}")
    add_case(saved/${problem}-oracle-${name} ${run_${problem}}
      INPUT "${text}" OUTPUT "${${problem}_answer}")
  endforeach()
endfunction()

oracles_take(crlf "\n" "${crlf}")
oracles_take(indented "\n" "\n  ")
oracles_take(one-line "\n" " ")
string(REPLACE " " " \n" text "${golygons_sample}")
add_case(saved/golygons-oracle-a-number-a-line ${run_golygons}
  INPUT "${text}" OUTPUT "${golygons_answer}")
