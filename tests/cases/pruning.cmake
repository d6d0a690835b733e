# What the probes can see: the work that each cut saves, which method runs, and
# the limbs of a count. Every case checks the answer too.

foreach(problem golygons betsy)
  command_for(command ${problem}_probe)
  set(${problem}_probe NEEDS build/${problem}_probe COMMAND ${command})
endforeach()
set(most_quick_nodes 10000000)

# Sets `pair` to the input and answer for one column of a node table.
function(pair_for problem size)
  if(problem STREQUAL "betsy")
    published_count(pair ${size})
  else()
    # The same city twice: the atlas must search only once.
    ask_oracle(pair golygons empty-${size} INPUT "2 ${size} 0 ${size} 0\n")
  endif()
  set(pair ${pair} PARENT_SCOPE)
endfunction()

set(method_betsy "search\n")
foreach(problem golygons betsy)
  read_node_table(${problem})
  if(NOT sizes)
    add_test(NAME pruning/${problem}-table COMMAND "${CMAKE_COMMAND}" -E echo
      "README.md has no table \"${title_${problem}}\" with a size over each column.")
    set_property(TEST pruning/${problem}-table PROPERTY WILL_FAIL TRUE)
  endif()
  foreach(size IN LISTS sizes)
    pair_for(${problem} ${size})
    list(FIND sizes ${size} column)
    foreach(row IN LISTS rows)
      list(FIND rows "${row}" cuts)
      split_row("${row}")
      list(GET figures ${column} figure)
      string(REPLACE "," "" nodes "${figure}")
      string(REPLACE " " "-" name "pruning/${problem} ${size} ${label}")
      string(TOLOWER "${name}" name)
      set(speed "")
      if(nodes GREATER most_quick_nodes)
        set(speed slow)
      endif()
      if(NOT figure STREQUAL "not counted")
        add_case(${name} ${${problem}_probe} ${pair} LABELS ${speed}
          ENVIRONMENT PROBE_CUTS=${cuts}
          ERROR "${method_${problem}}nodes: ${nodes}\n")
      endif()
    endforeach()
  endforeach()
endforeach()

# runs(METHOD NAME N option...) checks which method gives a board's count.
function(runs method name size)
  published_count(pair ${size})
  add_case(${name} ${betsy_probe} ${ARGN} ${pair} ERROR "${method}\n")
endfunction()

foreach(size RANGE 1 8)
  runs(frontier methods/frontier-${size} ${size} --method=frontier)
endforeach()
runs(search methods/search-8 8 --method=search)
runs(search methods/default-7 7)
runs(frontier methods/default-8 8)

# N = 20 and up count in four limbs, as any N does with PROBE_BASE. The count for
# N = 12 has 19 digits, so it fills four limbs of five, and overflows four of four.
runs(frontier counts/four-limbs 12 ENVIRONMENT PROBE_BASE=1000000000000000000)
runs(frontier counts/four-short-limbs 12 ENVIRONMENT PROBE_BASE=100000)
add_case(counts/overflow ${betsy_probe} INPUT "12\n" ENVIRONMENT PROBE_BASE=10000
  STATUS 1 ERROR "frontier\nbetsy: a count overflowed\n")
