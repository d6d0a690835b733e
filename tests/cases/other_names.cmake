# Released names that scripts may still ask ctest for.

# other_name(NAME TEST...): asking for NAME runs the tests, and fails with them.
function(other_name name)
  list(JOIN ARGN ", " tests)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "See ${tests}")
  set_property(TEST ${name} PROPERTY FIXTURES_REQUIRED ${name})
  set_property(TEST ${ARGN} APPEND PROPERTY FIXTURES_SETUP ${name})
endfunction()

function(diff_names name test)
  other_name(diff/${name}-is-shown ${test})
  other_name(diff/${name}-fails ${test} wrong/fails-the-test)
endfunction()

diff_names(extra-last-line
  wrong/drops-last-blank-line/blank-line-after-last-city)
diff_names(lone-cr verdict/lone-cr)
diff_names(missing-last-line verdict/extra-blank-line)
diff_names(trailing-space verdict/trailing-space)
diff_names(wrong-count verdict/wrong-count)
diff_names(wrong-message verdict/wrong-message)
diff_names(wrong-status wrong/exits-with-error/ends-after-last-city)
other_name(diff/crlf-counts-as-lf verdict/expected-as-windows-saves)

foreach(pair betsy-1 betsy-2 betsy-3 betsy-4 betsy-5 betsy-6
        golygons-empty-21-to-24 golygons-judge golygons-long golygons-short)
  other_name(oracle/${pair}-ask ask/${pair})
endforeach()

other_name(submit/narrow build/betsy_probe)
other_name(submit/narrow-count-fits counts/four-short-limbs)
other_name(submit/narrow-count-overflows counts/overflow)
if(on_linux)
  other_name(limits/golygons-longest-lengths limits/golygons-longest-atlases)
endif()
