# The sources as a grader gets them: alone, and compiled with its flags.

if(MSVC)
  return()  # the graders' flags are GCC's
endif()
set(src "${PROJECT_SOURCE_DIR}/src")

submit(submitted golygons "-DSOURCE=${src}/golygons.cpp")
saved_pair(pair golygons sample)
add_case(submit/golygons-sample ${submitted} ${pair})

# A grader's build must answer a file with a wrong count. The oracle is asked
# about the clean file that it is read as.
set(city "1\n8\n1\n-2 0\n")
set(ignored "golygons: warning: ignored text after the last city:")
ask_oracle(pair golygons one-block INPUT "${city}")
list(POP_FRONT pair input_option input_file)  # leaves the output
add_case(submit/golygons-extra-number ${submitted} ${pair}
  INPUT "${city}6 -2\n" ERROR "${ignored} \"6\" on line 5\n")
add_case(submit/golygons-block-below-a-note ${submitted} ${pair}
  INPUT "${city}# added later\n6 -2\n" ERROR "${ignored} \"#\" on line 5\n")
ask_oracle(pair golygons joined-block INPUT "2\n8\n2\n-2 0\n7 1\n2\n0\n")
list(POP_FRONT pair input_option input_file)
add_case(submit/golygons-split-block ${submitted} ${pair}
  INPUT "2\n8\n2\n-2 0\n7\n1\n2 0\n")

set(ignored_7 ERROR "betsy: warning: ignored text after N: \"7\"\n")
submit(submitted betsy "-DSOURCE=${src}/betsy.cpp")
add_case(submit/betsy-ignores-betsy.in ${submitted}
  BETSY_IN "4\n" INPUT "3\n" OUTPUT "2\n")
add_case(submit/betsy-extra-number ${submitted}
  INPUT "1\n7\n" OUTPUT "1\n" ${ignored_7})

string(APPEND CMAKE_CXX_FLAGS " -UONLINE_JUDGE")  # USACO alone must be enough
submit(usaco usaco "-DSOURCE=${src}/betsy.cpp"
  "-DFROM=// #define USACO" "-DTO=#define USACO")
add_case(submit/usaco-extra-number ${usaco}
  BETSY_IN "1\n7\n" BETSY_OUT "1\n" ${ignored_7})
add_case(submit/usaco-files ${usaco} BETSY_IN "4\n" INPUT "3\n" BETSY_OUT "8\n")
add_case(submit/usaco-missing-input ${usaco} STATUS 1
  ERROR "betsy: cannot open betsy.in: No such file or directory\n")
if(on_linux)  # USACO's 16 MB of memory and 1 MB of stack, in KiB
  add_case(limits/usaco ${usaco} LIMITS -v 15625 -s 976 SECONDS 1
    BETSY_IN "7\n" BETSY_OUT "88418\n")
endif()
