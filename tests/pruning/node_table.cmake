# Reads the README's node tables, the one place that holds their figures.

# read_node_table(PROBLEM) sets:
#
#   title    the table's first cell
#   heading  its first two lines
#   sizes    the n or N over each column; empty if there is no such table
#   rows     each as "label|figure|figure...". A row keeps the cuts of the rows
#            above it, and adds one.
function(read_node_table problem)
  if(problem STREQUAL "golygons")
    set(title "Nodes (partial walks)")
  else()
    set(title "Nodes (positions examined)")
  endif()
  string(REGEX REPLACE "[()]" "." title_pattern "${title}")
  set(line "[^\n]*\n")
  set(heading_pattern "\\| ${title_pattern} *\\|${line}${line}")
  set(body_pattern "(\\|${line})+")

  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../README.md" readme)
  set(heading "")
  set(body "")
  if(readme MATCHES "(${heading_pattern})(${body_pattern})")
    set(heading "${CMAKE_MATCH_1}")
    set(body "${CMAKE_MATCH_2}")
  endif()
  string(REGEX MATCHALL "[0-9]+" sizes "${heading}")
  string(REGEX REPLACE " *\\| *" "|" unpadded "${body}")
  set(between_outer_bars "[^|\n][^\n]*[^|\n]")
  string(REGEX MATCHALL "${between_outer_bars}" rows "${unpadded}")

  foreach(result title heading sizes rows)
    set(${result} "${${result}}" PARENT_SCOPE)
  endforeach()
endfunction()

# split_row(ROW) sets `label` and `figures`.
function(split_row row)
  string(REPLACE "|" ";" figures "${row}")
  list(POP_FRONT figures label)
  set(label "${label}" PARENT_SCOPE)
  set(figures "${figures}" PARENT_SCOPE)
endfunction()
