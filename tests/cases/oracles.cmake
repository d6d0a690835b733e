# The oracles' own input. A new case's output comes from them, so they must not
# answer a file with a wrong count.

foreach(problem golygons betsy)
  command_for(oracle ${problem}_oracle)
  set(run_${problem} NEEDS build/${problem}_oracle COMMAND ${oracle})
endforeach()

# oracle_refuses(PROBLEM NAME INPUT MESSAGE). In INPUT, a / ends a line.
function(oracle_refuses problem name input message)
  string(REPLACE "/" "\n" input "${input}/")
  add_case(refused/${problem}-oracle-${name} ${run_${problem}}
    INPUT "${input}" STATUS 1 ERROR "${problem}_oracle: ${message}\n")
endfunction()

set(text_follows "text follows the last city; check the counts")
set(split_block "a block is split over two lines; check the counts")
set(only_ascii "the oracles read plain ASCII, with no byte-order mark")

oracle_refuses(golygons a-block-too-few "1/8/1/-2 0/6 -2" "${text_follows}")
oracle_refuses(golygons note "1/7/0/end" "${text_follows}")
oracle_refuses(golygons lost-line "2/8/2/-2 0/7/1/2 0" "${split_block}")
oracle_refuses(golygons lost-line-cr "2\r8\r2\r-2 0\r7\r1\r2 0"
  "${split_block}")
oracle_refuses(golygons block-taken-for-counts "2/8/1/-2 0/6 -2"
  "a count or a length is out of range")
oracle_refuses(golygons byte-order-mark "${bom}1/7/0"
  "a number is missing or malformed; ${only_ascii}")

set(text_follows "text follows N; give one N, with no count of cases")
oracle_refuses(betsy count-of-cases "1/4" "${text_follows}")
oracle_refuses(betsy note "3/end" "${text_follows}")
oracle_refuses(betsy byte-order-mark "${bom}3"
  "N is missing or malformed; ${only_ascii}")

# oracles_take(NAME FROM TO): both samples, so edited, give the clean answer.
function(oracles_take name from to)
  foreach(problem golygons betsy)
    string(REPLACE "${from}" "${to}" text "${${problem}_sample}")
    add_case(saved/${problem}-oracle-${name} ${run_${problem}}
      INPUT "${text}" OUTPUT "${${problem}_answer}")
  endforeach()
endfunction()

oracles_take(crlf "\n" "${crlf}")
oracles_take(one-line "\n" " ")
string(REPLACE " " " \n" text "${golygons_sample}")
add_case(saved/golygons-oracle-a-number-a-line ${run_golygons}
  INPUT "${text}" OUTPUT "${golygons_answer}")
