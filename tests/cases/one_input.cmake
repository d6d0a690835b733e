# A Betsy solution must manage with the one input that goes with its answer.

set(copies_n GUEST ONE_INPUT INPUT "4\n" BETSY_IN "4\n" OUTPUT "4\n")

# one_input(NAME SCRIPT option...) runs a shell script that should copy N.
function(one_input name script)
  shell_script(${name} "${script}")
  add_case(one-input/${name} ${copies_n} COMMAND ${${name}} ${ARGN})
endfunction()

one_input(files "cp betsy.in betsy.out; echo done")
one_input(either-input "cat betsy.in || cat")

set(no_stdin "in a second run, with an empty standard input.")
set(had_both "The first run had N in both betsy.in and standard input, and")
set(two_pairs "A grader may give [^\n]*USACO[^\n]*\nSolution: ")
one_input(stream-to-file "tee betsy.out" REPORT "Wrong answer ${no_stdin}
${had_both} its answer in betsy.out was right.
Files it wrote in [^\n]*/stream-to-file/run: betsy.out\n${two_pairs}")
one_input(file-to-stream "cat betsy.in | tee besty.out"
  REPORT "Wrong answer in a second run, with no betsy.in.
${had_both} its answer on standard output was right.
Files it wrote in [^\n]*/file-to-stream/run: besty.out\n${two_pairs}")
one_input(answer-moves "grep -q 4 && exec cp betsy.in betsy.out; cat betsy.in"
  REPORT "Wrong answer ${no_stdin}")
one_input(wrong-at-first "echo 9" REPORT "Wrong answer.\nAt line 1:")

# With no #! line, an exit status of 2 in the first run would be a refusal.
executable_file(bare bare-file-to-stream "cat betsy.in || exit 2\n")
add_case(one-input/bare-script ${copies_n} COMMAND "${bare}"
  REPORT "Runtime error in a second run")
