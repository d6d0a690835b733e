# Deliberately wrong pairs. For each, diff.cmake must fail, and say why.

set(none "Found 0 golygon(s).")
set(none_pattern "Found 0 golygon.s..")

# The program prints "${none}\n\n" and exits 0; the arguments claim otherwise.
function(wrong_pair name report)
  set(run COMMAND "${golygons}" INPUT "1 5 0\n" ${ARGN})
  add_case(diff/${name}-fails ${run})
  set_tests_properties(diff/${name}-fails PROPERTIES WILL_FAIL TRUE)
  add_case(diff/${name}-is-shown ${run})
  set_tests_properties(diff/${name}-is-shown PROPERTIES
    PASS_REGULAR_EXPRESSION "${report}")
endfunction()

wrong_pair(wrong-count "line 1.*expected \"Found 1.*found +\"Found 0"
  OUTPUT "Found 1 golygon(s).\n\n")
wrong_pair(trailing-space "line 1.*expected \"${none_pattern} .n\""
  OUTPUT "${none} \n\n")
wrong_pair(missing-last-line "line 2.*expected the end of the file.*\".n\""
  OUTPUT "${none}\n")
wrong_pair(extra-last-line "line 3.*expected \".n\".*the end of the file"
  OUTPUT "${none}\n\n\n")
wrong_pair(lone-cr "line 1.*x0d" OUTPUT "${none}\r\r")
wrong_pair(wrong-status "exit status.*expected 1.*found +0"
  OUTPUT "${none}\n\n" STATUS 1)
wrong_pair(wrong-message "stderr, line 1.*expected \"oops\""
  OUTPUT "${none}\n\n" ERROR "oops")

add_case(diff/crlf-counts-as-lf COMMAND "${golygons}" INPUT "1 5 0\n"
  OUTPUT "${none}\r\n\r\n")
