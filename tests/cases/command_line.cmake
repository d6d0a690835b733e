# Arguments. The help text is checked for the facts it must give.

set(golygons_usage "usage: golygons [--help] < FILE\n")
set(betsy_usage
  "usage: betsy [--method=search | --method=frontier] [--help] < FILE\n")
set(golygons_range "0 to 40")
set(betsy_range "1 to 22")
set(golygons_rule "later line.*digit.*split")
set(betsy_rule "digit")

foreach(problem golygons betsy)
  # A pattern replaces ctest's check of the exit status, so that runs apart.
  add_test(NAME arguments/${problem}-help-status COMMAND ${problem} --help)
  add_test(NAME arguments/${problem}-help COMMAND ${problem} --help)
  set_tests_properties(arguments/${problem}-help PROPERTIES
    PASS_REGULAR_EXPRESSION "^usage: .*ASCII or UTF-8.*${${problem}_range}.*\
64 characters.*${${problem}_rule}.*Output")

  add_case(arguments/${problem}-unknown COMMAND ${${problem}} --fast
    STATUS 2 ERROR "${${problem}_usage}")
endforeach()

add_case(arguments/betsy-unknown-method COMMAND ${betsy} --method=guess
  STATUS 2 ERROR "${betsy_usage}")
add_case(arguments/betsy-search-too-large COMMAND ${betsy} --method=search
  INPUT "9\n" STATUS 1
  ERROR "betsy: the search takes N up to 8; use --method=frontier for N = 9\n")
