# The benchmark's verdicts on other programs. No test looks at a time.

# Beside one program that agrees with ours, and one that does not.
executable_file(silent benchmark-silent "#!/bin/sh\n")
add_test(NAME benchmark/golygons COMMAND benchmark golygons 2
  "$<TARGET_FILE:golygons_oracle>" "${silent}")
set(figures " *[0-9.]+ s +[0-9.]+ MiB +[0-9.]+x  [^\n]*")
set_property(TEST benchmark/golygons PROPERTY PASS_REGULAR_EXPRESSION "\
${figures}/golygons
${figures}/golygons_oracle
${figures}/benchmark-silent .OUTPUT DIFFERS.
")

# beside(NAME CODE option...) checks the exit status, beside a script for N = 4.
shell_script(quietly [[exec "$@" >/dev/null]])
function(beside name code)
  executable_file(other benchmark-${name} "${code}\n")
  add_case(benchmark/${name}
    COMMAND ${quietly} "$<TARGET_FILE:benchmark>" betsy 4 "${other}" ${ARGN})
endfunction()

beside(usaco-files "#!/bin/sh\necho 8 >betsy.out")
beside(wrong-answer "#!/bin/sh\necho 9" STATUS 1)

# The benchmark has one folder to work in.
set_tests_properties(benchmark/golygons benchmark/usaco-files
  benchmark/wrong-answer PROPERTIES RESOURCE_LOCK benchmark)
