# Edits to the checkout. None may get in the way of grading.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

function(replace_in name from to)
  file(READ "${home}/${name}" text)
  string(REPLACE "${from}" "${to}" edited "${text}")
  if(edited STREQUAL text)
    message(FATAL_ERROR "${name} has no \"${from}\"")
  endif()
  save(${name} "${edited}")
endfunction()

# What macOS leaves in a folder is no case, and gets no warning.
save(data/betsy/._size-04.in "attributes")
save(data/betsy/.DS_Store "settings")
run(COMMAND ${cmake} "-DBETSY_SOLUTION=echo 8" OMITS "is no case")
run(COMMAND ${ctest} -R "^betsy/.*size-04")

save(data/betsy/x.IN "4\n")
run(COMMAND ${cmake} PRINTS "x.IN is no case")

save(data/betsy/mine.in "3\n")
save(data/betsy/mine.out "2\n")
run(COMMAND ${cmake})
run(COMMAND ${ctest} -R "^betsy/mine" STATUS ${tests_failed}
  PRINTS "Wrong answer")

# The tables are printed only for sound cuts. A build tool's status varies.
set(print_tables "cmake --build build --target tables")
run(COMMAND sh -c "${print_tables}" PRINTS "Reachable sums.*and the mirror")

function(unsound_cut problem from to cell)
  file(READ "${home}/src/${problem}.cpp" sound)
  replace_in(src/${problem}.cpp "${from}" "${to}")
  run(COMMAND sh -c "! ${print_tables}"
    PRINTS "${problem}, row ${cell}: the answer is wrong")
  save(src/${problem}.cpp "${sound}")
endfunction()

unsound_cut(golygons "sums_[leg + 2]" "sums_[leg + 1]"
  [["Reachable sums", size 8]])
unsound_cut(betsy "~is.left & ~is.right" "~is.left"
  [["and split corridor", size 6]])

# The probes survive a renamed parameter. A lost table fails just one test.
replace_in(src/betsy.cpp otherEnd farEnd)
replace_in(README.md "Nodes (partial" "Calls (partial")
run(COMMAND ${cmake})
run(COMMAND ${ctest} -R "^pruning/" -LE slow STATUS ${tests_failed}
  PRINTS "no table.* 1 tests failed")
passes()

# A weaker cut changes the counts of nodes, and no answer.
replace_in(src/betsy.cpp "(is.down & is.right & ~rightDiagonal.down)" 0)
run(COMMAND ${ctest} -R "^pruning/betsy-6" STATUS ${tests_failed}
  PRINTS "answer is right.*expected \"nodes.*found +\"nodes.*README.*tables`"
  OMITS "Wrong answer")
