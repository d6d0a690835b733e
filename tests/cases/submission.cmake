# The sources as a grader gets them: alone, and compiled with its flags.

if(MSVC)
  return()  # the graders' flags are GCC's
endif()
set(src "${PROJECT_SOURCE_DIR}/src")

submit(submitted golygons "-DSOURCE=${src}/golygons.cpp")
saved_pair(pair golygons sample)
add_case(submit/golygons-sample ${submitted} ${pair})

submit(submitted betsy "-DSOURCE=${src}/betsy.cpp")
add_case(submit/betsy-ignores-betsy.in ${submitted}
  BETSY_IN "4\n" INPUT "3\n" OUTPUT "2\n")

submit(usaco usaco "-DSOURCE=${src}/betsy.cpp"
  "-DFROM=// #define USACO" "-DTO=#define USACO")
add_case(submit/usaco-files ${usaco} BETSY_IN "4\n" INPUT "3\n" BETSY_OUT "8\n")
add_case(submit/usaco-missing-input ${usaco} STATUS 1
  ERROR "betsy: cannot open betsy.in: No such file or directory\n")
if(on_linux)  # USACO's 16 MB of memory and 1 MB of stack, in KiB
  add_case(limits/usaco ${usaco} LIMITS -v 15625 -s 976 SECONDS 1
    BETSY_IN "7\n" BETSY_OUT "88418\n")
endif()
