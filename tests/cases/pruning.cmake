# What the probes can see: the work that each cut saves, which method runs, and
# the limbs of a count. Every case checks the answer too.

include(pruning/node_table.cmake)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../README.md)

# check_figure(PROBLEM SIZE LABEL CUTS FIGURE) tests one cell of a node table.
function(check_figure problem size label cuts figure)
  string(REPLACE " " "-" name "pruning/${problem} ${size} ${label}")
  string(TOLOWER "${name}" name)
  string(REPLACE "," "" nodes "${figure}")

  set(most_quick_nodes 10000000)
  set(labels "")
  if(nodes GREATER most_quick_nodes)
    set(labels slow)
  endif()
  if(problem STREQUAL "golygons")
    # The same city twice: the atlas must search only once.
    ask_oracle(pair golygons empty-${size} INPUT "2 ${size} 0 ${size} 0\n")
    set(messages "nodes: ${nodes}\n")
  else()
    published_count(pair ${size})
    set(messages "search\nnodes: ${nodes}\n")
  endif()
  add_case(${name} ${run_${problem}_probe} ${pair} LABELS ${labels}
    ENVIRONMENT PROBE_CUTS=${cuts} ERROR "${messages}"
    ERROR_NOTE "The expected count is the README's. To print the new tables, \
run `cmake --build . --target tables` in ${PROJECT_BINARY_DIR}")
endfunction()

function(check_table problem)
  read_node_table(${problem})
  if(NOT sizes)  # one failing test, so that a solution can still be graded
    add_test(NAME pruning/${problem}-table COMMAND "${CMAKE_COMMAND}" -E echo
      "README.md has no table \"${title}\" with a size over each column.")
    set_property(TEST pruning/${problem}-table PROPERTY WILL_FAIL TRUE)
    return()
  endif()
  set(cuts 0)
  foreach(row IN LISTS rows)
    split_row("${row}")
    foreach(size figure IN ZIP_LISTS sizes figures)
      if(NOT figure STREQUAL "not counted")
        check_figure(${problem} "${size}" "${label}" ${cuts} "${figure}")
      endif()
    endforeach()
    math(EXPR cuts "${cuts} + 1")
  endforeach()
endfunction()

check_table(golygons)
check_table(betsy)

# A new cut may leave no node at all, as an input with no city does.
add_case(pruning/no-nodes ${run_golygons_probe} INPUT "0\n"
  ENVIRONMENT PROBE_CUTS=0 ERROR "nodes: 0\n")

# runs(METHOD NAME N option...) checks which method gives a board's count.
function(runs method name size)
  published_count(pair ${size})
  add_case(${name} ${run_betsy_probe} ${ARGN} ${pair} ERROR "${method}\n")
endfunction()

foreach(size RANGE 1 8)
  runs(frontier methods/frontier-${size} ${size} --method=frontier)
endforeach()
runs(search methods/search-8 8 --method=search)
runs(search methods/default-7 7)
runs(frontier methods/default-8 8)

# N = 20 and up count in four limbs, as any N does with PROBE_BASE. The count
# for N = 12 has 19 digits. So it needs all four limbs when each has five
# digits, and overflows them when each has four.
runs(frontier counts/four-limbs 12 ENVIRONMENT PROBE_BASE=1000000000000000000)
runs(frontier counts/four-short-limbs 12 ENVIRONMENT PROBE_BASE=100000)
add_case(counts/overflow ${run_betsy_probe} ENVIRONMENT PROBE_BASE=10000
  INPUT "12\n" STATUS 1 ERROR "frontier\nbetsy: a count overflowed\n")
