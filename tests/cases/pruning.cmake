# What the probes can see: the work that each cut saves, which method runs, and
# the limbs of a count. Every case checks the answer too.

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../README.md)
set(most_quick_nodes 10000000)
set(tables "${CMAKE_CURRENT_BINARY_DIR}/tables.txt")
file(WRITE "${tables}" "")
add_custom_target(tables VERBATIM DEPENDS golygons_probe betsy_probe
  COMMAND "${CMAKE_COMMAND}" "-DTABLES=${tables}" "-Dgolygons_probe=${golygons_probe}"
    "-Dbetsy_probe=${betsy_probe}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/pruning/print_tables.cmake")

function(check_figure problem size label cuts figure)
  string(REPLACE "," "" nodes "${figure}")
  string(REPLACE " " "-" name "pruning/${problem} ${size} ${label}")
  string(TOLOWER "${name}" name)
  if(nodes GREATER most_quick_nodes)
    set(speed slow)
  endif()
  if(problem STREQUAL "betsy")
    published_count(pair ${size})
    set(method "search\n")
  else()  # the same city twice: the atlas must search only once
    ask_oracle(pair golygons empty-${size} INPUT "2 ${size} 0 ${size} 0\n")
  endif()
  add_case(${name} NEEDS build/${problem}_probe COMMAND ${${problem}_probe} ${pair}
    LABELS ${speed} ENVIRONMENT PROBE_CUTS=${cuts} ERROR "${method}nodes: ${nodes}\n")
endfunction()

# The README's node tables are the one place that holds their figures. A row
# keeps the cuts of the rows above it, and adds one.
function(check_table problem title)
  file(READ "${PROJECT_SOURCE_DIR}/README.md" readme)
  set(line "[^\n]*\n")
  string(REGEX MATCH "(\\| Nodes .${title}. *\\|${line}${line})((\\|${line})+)" _ "${readme}")
  set(heading "${CMAKE_MATCH_1}")
  string(REGEX REPLACE " *\\| *" "|" rows "${CMAKE_MATCH_2}")
  string(REGEX MATCHALL "[^|\n][^\n]*[^|\n]" rows "${rows}")
  string(REGEX MATCHALL "[0-9]+" sizes "${heading}")
  if(NOT sizes)
    set(heading "README.md has no table \"Nodes (${title})\" with a size over each column.")
    add_test(NAME pruning/${problem}-table COMMAND "${CMAKE_COMMAND}" -E echo "${heading}")
    set_property(TEST pruning/${problem}-table PROPERTY WILL_FAIL TRUE)
    set(rows "")
  endif()
  file(APPEND "${tables}" "\n${heading}")
  foreach(row IN LISTS rows)
    list(FIND rows "${row}" cuts)
    string(REPLACE "|" ";" figures "${row}")
    list(POP_FRONT figures label)
    foreach(size figure IN ZIP_LISTS sizes figures)
      if(NOT figure STREQUAL "not counted")
        check_figure(${problem} "${size}" "${label}" ${cuts} "${figure}")
        set(figure "<${problem} ${size} ${cuts}>")
      endif()
      string(APPEND cells_${cuts} " ${figure} |")
    endforeach()
    file(APPEND "${tables}" "| ${label} |${cells_${cuts}}\n")
  endforeach()
endfunction()

check_table(golygons "partial walks")
check_table(betsy "positions examined")

set(betsy_probe NEEDS build/betsy_probe COMMAND ${betsy_probe})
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
