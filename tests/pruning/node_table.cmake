# The README's node tables are the one place that holds their figures.

set(title_golygons "Nodes (partial walks)")
set(title_betsy "Nodes (positions examined)")

# read_node_table(PROBLEM) sets `heading`, the table's first two lines; `sizes`,
# one for each column; and `rows`, each of them "label|figure|figure...". A row
# keeps the cuts of the rows above it, and adds one. No table gives no sizes.
function(read_node_table problem)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../README.md" readme)
  string(REGEX REPLACE "[()]" "." title "${title_${problem}}")
  set(line "[^\n]*\n")
  string(REGEX MATCH "(\\| ${title} *\\|${line}${line})((\\|${line})+)" _ "${readme}")
  set(heading "${CMAKE_MATCH_1}")
  string(REGEX REPLACE " *\\| *" "|" rows "${CMAKE_MATCH_2}")
  string(REGEX MATCHALL "[^|\n][^\n]*[^|\n]" rows "${rows}")
  string(REGEX MATCHALL "[0-9]+" sizes "${heading}")
  set(heading "${heading}" PARENT_SCOPE)
  set(sizes "${sizes}" PARENT_SCOPE)
  set(rows "${rows}" PARENT_SCOPE)
endfunction()

# split_row(ROW) sets `label` and `figures`.
function(split_row row)
  string(REPLACE "|" ";" figures "${row}")
  list(POP_FRONT figures label)
  set(label "${label}" PARENT_SCOPE)
  set(figures "${figures}" PARENT_SCOPE)
endfunction()
