# A change of compiler, at which CMake empties its cache. The options must stay.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

# Two more names for the real compiler. Each gives ANSWER a value of its own.
foreach(answer 8 9)
  file(WRITE "${WORK}/c++-${answer}"
    "#!/bin/sh\nexec stand-in-c++ -DANSWER=${answer} \"$@\"\n")
  make_executable("${WORK}/c++-${answer}")
endforeach()
save(src/b.c "#include <stdio.h>\nint main() { printf(\"%d\\n\", ANSWER); }\n")
save(src/g.c "")

# Only the last pass counts, so these patterns start after the cache is emptied.
set(emptied "cache to be deleted")
set(options "[^\n]*\"-DCMAKE_CXX_FLAGS=-O1 -g\" \"-DTIME_LIMIT=2\"\n")
set(all_four "grade [^\n]*/src/g.c\n.*grade [^\n]*/src/b.c\n${options}")

# Options that are given with the compiler, and from another folder.
run(COMMAND ${cmake} "-DBETSY_SOLUTION=echo 8" -DTIME_LIMIT=5)
run(COMMAND "${CMAKE_COMMAND}" -E chdir src ${cmake} -DCMAKE_CXX_COMPILER=c++-9
  -DGOLYGONS_SOLUTION=g.c -DBETSY_SOLUTION=b.c "-DCMAKE_CXX_FLAGS=-O1 -g"
  -DTIME_LIMIT=2 PRINTS "${emptied}.*${all_four}")
fails_with("Wrong answer.*found +\"9")

# Options that were given earlier.
run(COMMAND ${cmake} -DCMAKE_CXX_COMPILER=c++-8
  PRINTS "${emptied}.*${all_four}")
passes()

# A mistake is refused, and loses no option.
run(COMMAND ${cmake} -DCMAKE_CXX_COMPILER=c++-9 -DTIME_LIMIT=soon
  STATUS ${cmake_failed} PRINTS "TIME_LIMIT must be")
run(COMMAND ${cmake} -DCMAKE_CXX_COMPILER=c++-9 -DTIME_LIMIT=2
  PRINTS "${emptied}.*${all_four}")
run(COMMAND ${cmake} -DCMAKE_CXX_COMPILER=c++-lost STATUS ${cmake_failed})
run(COMMAND ${cmake} -DCMAKE_CXX_COMPILER=c++-8)
run(COMMAND ${cmake} PRINTS "${all_four}")
passes()

# Cleared flags stay cleared, though a new cache takes its own from CXXFLAGS.
set(ENV{CXXFLAGS} -g)
run(COMMAND ${cmake} -DCMAKE_CXX_COMPILER=c++-9 -DCMAKE_CXX_FLAGS=
  PRINTS "${emptied}" OMITS "FLAGS=-g")

# A student who deletes the cache does start afresh.
file(REMOVE "${home}/build/CMakeCache.txt")
run(COMMAND ${cmake} PRINTS "betsy/ tests grade our own[^\n]*\n[^\n]*FLAGS=-g"
  OMITS "src/[bg]\\.c\n|TIME_LIMIT")
