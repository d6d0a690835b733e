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
    published_count(count ${size})
    set(pair INPUT "${size}\n" OUTPUT_FILE "${count}")
  else()
    # The same city twice: the atlas must search only once.
    ask_oracle(pair golygons empty-${size} INPUT "2 ${size} 0 ${size} 0\n")
    list(APPEND pair CITIES)
  endif()
  set(pair ${pair} PARENT_SCOPE)
endfunction()

set(method_betsy "search\n")
foreach(problem golygons betsy)
  read_node_table(${problem})
  set(column 0)
  foreach(size IN LISTS sizes)
    pair_for(${problem} ${size})
    set(cuts 0)
    foreach(row IN LISTS rows)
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
      math(EXPR cuts "${cuts} + 1")
    endforeach()
    math(EXPR column "${column} + 1")
  endforeach()
endforeach()

foreach(size RANGE 1 8)
  pair_for(betsy ${size})
  foreach(method search frontier)
    add_case(methods/${method}-${size} ${betsy_probe} --method=${method} ${pair}
      ERROR "${method}\n")
  endforeach()
endforeach()
pair_for(betsy 7)
add_case(methods/default-7 ${betsy_probe} ${pair} ERROR "search\n")
pair_for(betsy 8)
add_case(methods/default-8 ${betsy_probe} ${pair} ERROR "frontier\n")

# N = 20 and up count in four limbs. The count for N = 12 has 19 digits, so it
# takes all four when they have five digits each, and overflows them with four.
pair_for(betsy 12)
add_case(counts/four-limbs ${betsy_probe} ${pair} ERROR "frontier\n"
  ENVIRONMENT PROBE_LIMBS=4)
add_case(counts/four-short-limbs ${betsy_probe} ${pair} ERROR "frontier\n"
  ENVIRONMENT PROBE_LIMBS=4 PROBE_BASE=100000)
add_case(counts/overflow ${betsy_probe} INPUT "12\n" STATUS 1
  ERROR "frontier\nbetsy: a count overflowed\n"
  ENVIRONMENT PROBE_LIMBS=4 PROBE_BASE=10000)
