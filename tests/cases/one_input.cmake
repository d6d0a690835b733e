# A Betsy solution must manage with the one input that goes with its answer.

set(copies_n GUEST INPUT "4\n" BETSY_IN "4\n" OUTPUT "4\n")

# one_input(NAME SCRIPT option...) runs a shell script that should copy N.
function(one_input name script)
  shell_script(${name} "${script}")
  add_case(one-input/${name} ${copies_n} COMMAND ${${name}} ${ARGN})
endfunction()

one_input(files "cp betsy.in betsy.out; echo done")
one_input(either-input "cat betsy.in || cat")

set(needs_stdin "For this N, it answers in betsy.out, \
but fails with an empty standard input.")
set(needs_file "For this N, it answers on standard output, \
but fails with no betsy.in.")
set(had_both "The first run had N in both betsy.in and standard input, and")
set(rule "A solution that writes [^\n]*even for a pause.
One that answers on standard output [^\n]*\nUSACO requires [^\n]*\nSolution: ")
one_input(stream-to-file "tee betsy.out" REPORT "${needs_stdin}
${had_both} its answer in betsy.out was right.
Files it wrote in [^\n]*/stream-to-file/run: betsy.out
The second run had an empty standard input, and its verdict was: Wrong answer.
${rule}")
one_input(file-to-stream "cat betsy.in | tee besty.out" REPORT "${needs_file}
${had_both} its answer on standard output was right.
Files it wrote in [^\n]*/file-to-stream/run: besty.out
The second run had no betsy.in, and its verdict was: Wrong answer.
Standard error in the second run:\n  [^\n]*betsy.in[^\n]*\n${rule}")
one_input(pauses
  "cp betsy.in betsy.out; echo Enter; read -r key || ! echo 'EOF; sorry' >&2"
  REPORT "${needs_stdin}.*: Runtime error.
Standard error in the second run:\n  EOF. sorry
Standard output in the second run:\n  Enter\n${rule}")
one_input(prints-early "grep -s 4 betsy.in || echo lost >betsy.out"
  REPORT "${needs_file}.*\nbetsy.out in the second run:\n  lost\n${rule}")
one_input(answer-moves "grep -q 4 && exec cp betsy.in betsy.out; cat betsy.in"
  REPORT "${needs_stdin}")
one_input(hangs "tee betsy.out | grep -q 4 || while :; do :; done" SECONDS 0.5
  REPORT "${needs_stdin}.*: Time limit exceeded.\n${rule}")
one_input(wrong-at-first "echo 9" REPORT "Wrong answer.\nAt line 1:")

# With no #! line, an exit status of 2 in the first run would be a refusal.
executable_file(bare bare-file-to-stream "cat betsy.in || exit 2\n")
add_case(one-input/bare-script ${copies_n} COMMAND "${bare}"
  REPORT "${needs_file}.*verdict was: Runtime error")
