# Writes COPY: the SOURCE of PROBLEM, with calls to probe.h put in.
cmake_minimum_required(VERSION 3.20)
include("${CMAKE_CURRENT_LIST_DIR}/../harness/edit.cmake")

function(insert_after line statement)
  edit("${line}" "${line} ${statement}")
  set(code "${code}" PARENT_SCOPE)
endfunction()

file(READ "${SOURCE}" code)
if(PROBLEM STREQUAL "golygons")
  insert_after("void extend(Point from, int leg, const char* directions) {"
    "probe::countNode();")
  insert_after("bool canReturn(Point stop, Point unit, int leg) const {"
    "if (!probe::keepsCut(1)) return true;")
else()
  insert_after("while (unvisited != 0) {" "probe::countNode();")
  insert_after("Cells keepForcedCell(Cells steps, Cells otherEnd, Cells unvisited) {"
    "if (!probe::keepsCut(1)) return steps;")
  insert_after("Cells splitsCorridor(Cells unvisited) {"
    "if (!probe::keepsCut(2)) return 0;")
  insert_after("Cells splitsCorner(Cells unvisited) {"
    "if (!probe::keepsCut(3)) return 0;")
  insert_after("if (slot.ends == ends &&" "probe::keepsCut(4) &&")
  insert_after("const Cells tail = image(head);"
    "if (!probe::keepsCut(5)) return count(head, tail, unvisited);
    probe::countNode();")

  insert_after("countTours(int size) {" [[probe::say("search");]])
  insert_after("countTours(int size, Progress progress) {"
    [[probe::say("frontier");]])

  edit("(1 << kCacheBits)"
    [[(static_cast<size_t>(probe::setting("PROBE_SLOTS", 1 << kCacheBits)))]])

  # Short limbs let a small board fill all four, or overflow them.
  edit("switch (limbsFor(size))" [[switch (probe::setting("PROBE_LIMBS",
    static_cast<std::uint64_t>(limbsFor(size))))]])
  edit("kLimbBase = 1000000000000000000"
    [[kLimbBase = probe::setting("PROBE_BASE", 1000000000000000000)]])
endif()
file(WRITE "${COPY}" "#include \"probe.h\"\n${code}")
