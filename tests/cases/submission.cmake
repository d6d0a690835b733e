# The sources as a grader gets them: alone, and compiled with its flags.

if(MSVC)
  return()  # the graders' flags are GCC's
endif()

# Sets the variable `submitted_NAME` to add_case's arguments for the program.
function(submit name problem)
  set(work "${CMAKE_CURRENT_BINARY_DIR}/submitted/${name}")
  add_step(submit/${name} submit.cmake "-DWORK=${work}"
    "-DSOURCE=${PROJECT_SOURCE_DIR}/src/${problem}.cpp"
    "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DFLAGS=${CMAKE_CXX_FLAGS}" ${ARGN})
  set(submitted_${name} NEEDS submit/${name} COMMAND "${work}/solution"
    PARENT_SCOPE)
endfunction()

submit(golygons golygons)
add_case(submit/golygons-sample ${submitted_golygons}
  INPUT_FILE "${data}/golygons/sample.in"
  OUTPUT_FILE "${data}/golygons/sample.out")

submit(betsy betsy)
add_case(submit/betsy-ignores-betsy.in ${submitted_betsy}
  BETSY_IN "4\n" INPUT "3\n" OUTPUT "2\n")

submit(usaco betsy "-DFROM=// #define USACO" "-DTO=#define USACO")
add_case(submit/usaco-files ${submitted_usaco}
  BETSY_IN "4\n" INPUT "3\n" BETSY_OUT "8\n")
add_case(submit/usaco-missing-input ${submitted_usaco} STATUS 1
  ERROR "betsy: cannot open betsy.in: No such file or directory\n")

# No real N overflows, so this copy has its counts narrowed to 18 digits. The
# count for N = 11 has 16, and the count for N = 12 has 19.
submit(narrow betsy "-DFROM=sweepBoard<2>" "-DTO=sweepBoard<1>")
add_case(submit/narrow-count-fits ${submitted_narrow} INPUT "11\n"
  OUTPUT_FILE "${data}/betsy/beyond-judge-size-11.out")
add_case(submit/narrow-count-overflows ${submitted_narrow} INPUT "12\n"
  STATUS 1 ERROR "betsy: a count overflowed\n")
