# Writes COPY: the SOURCE of PROBLEM, with calls to probe.h put in.
#
# To add a cut:
#   1. Give it a function of its own in the source.
#   2. Add its row to the README's node table, with 0 for each figure.
#   3. Below, make that function cut nothing unless keepsCut(K). The row under
#      "No cut" is K = 1, so renumber the cuts of any later rows.
#   4. Build the target `tables`, and copy its figures into the README.
#   5. Build, and run the tests. `tables` tries only a few sizes, and for
#      golygons only empty cities, so it can pass a cut that loses answers.
cmake_minimum_required(VERSION 3.20...4.0)
include("${CMAKE_CURRENT_LIST_DIR}/../harness/common.cmake")

# Puts a statement first in a function, however its parameters are written.
function(begin_with name statement)
  if(NOT code MATCHES "[ :]${name}\\([^(){;]*\\)( const)? {")
    message(FATAL_ERROR "${SOURCE} defines no function ${name}")
  endif()
  edit("${CMAKE_MATCH_0}" "${CMAKE_MATCH_0} ${statement}")
  set(code "${code}" PARENT_SCOPE)
endfunction()

file(READ "${SOURCE}" code)
if(PROBLEM STREQUAL "golygons")
  # Nodes and cuts.
  begin_with(extend "probe::nodes.count();")
  begin_with(canReturn "if (!probe::keepsCut(1)) return true;")

  # The plain search.
  edit("Atlas::kLongestRoute" "Atlas::kLongestRoute && !probe::isPlain()")
  begin_with(solveAll [[if (probe::isPlain()) probe::say("plain");]])
  begin_with(listRoutes "probe::noteAtlasUse();")
else()
  # Nodes and cuts.
  set(search_loop "while (unvisited != 0) {")
  edit("${search_loop}" "${search_loop} probe::nodes.count();")
  begin_with(keepForcedCell "if (!probe::keepsCut(1)) return steps;")
  begin_with(splitsCorridor "if (!probe::keepsCut(2)) return 0;")
  begin_with(splitsCorner "if (!probe::keepsCut(3)) return 0;")
  begin_with(slotFor "if (!probe::keepsCut(4)) return cache_[0] = Slot();")
  begin_with(countMirrored "
    if (!probe::keepsCut(5)) return count(head, image(head), unvisited);
    probe::nodes.count();")

  # Which method runs.
  begin_with("uint32_t countTours" [[probe::say("search");]])
  begin_with("string countTours" [[probe::say("frontier");]])

  # Short limbs let a small board fill all four, or overflow them.
  begin_with(limbsFor [[if (probe::isSet("PROBE_BASE")) return 4;]])
  edit("kLimbBase = 1000000000000000000"
    [[kLimbBase = probe::setting("PROBE_BASE", 1000000000000000000)]])

  edit("(1 << kCacheBits)"
    [[(static_cast<size_t>(probe::setting("PROBE_SLOTS", 1 << kCacheBits)))]])
endif()
file(WRITE "${COPY}" "#include \"probe.h\"\n${code}")
