# A Betsy solution must manage with the one input that goes with its answer.

set(copies_n GUEST INPUT "4\n" BETSY_IN "4\n" OUTPUT "4\n")

# one_input(NAME SCRIPT option...) runs a shell script that should copy N.
function(one_input name script)
  shell_script(${name} "${script}")
  add_case(one-input/${name} ${copies_n} COMMAND ${${name}} ${ARGN})
endfunction()

one_input(files "cp betsy.in betsy.out; echo done")
one_input(either-input "cat betsy.in || cat")

# How a report starts, down to the second run's own.
set(line "[^\n]*\n")
set(causes "The rule: a solution that writes [^\n]*even for a pause.
One that answers on standard output ${line}USACO requires ${line}\
If the solution already keeps to the rule, [^\n]* uninitialised variable.")
set(had_both "The first run had N in both betsy.in and standard input, and")
set(wrote "Files it wrote in [^\n]*/one-input/[^/]*/run:")
set(heading "The second run's report:\n")
set(without_stdin "For this N, it answered in betsy.out, \
and then failed a second run, with an empty standard input.
${causes}
${had_both} its answer in betsy.out was right.
${wrote} betsy.out\n${heading}")
set(first_on_stdout "For this N, it answered on standard output, \
and then failed a second run, with no betsy.in.
${causes}
${had_both} its answer on standard output was right.\n")
set(without_file "${first_on_stdout}${heading}")
set(second_folder "[^\n]*/second-run")

# Solutions that mix a file with a stream.
one_input(stream-to-file "tee betsy.out"
  REPORT "${without_stdin}Wrong answer.\nbetsy.out is empty.")
one_input(file-to-stream "cat betsy.in | tee besty.out"
  REPORT "${first_on_stdout}${wrote} besty.out\n${heading}Wrong answer.*
Standard error:\n  [^\n]*betsy.in")
one_input(pauses
  "cp betsy.in betsy.out; echo Enter; read -r key || ! echo 'EOF; sorry' >&2"
  REPORT "${without_stdin}Runtime error: exit status 1, not 0.
Standard error:\n  EOF. sorry\nStandard output:\n  Enter\nbetsy.out:\n  4\n")
one_input(only-second-run-writes-betsy.out
  "grep -s 4 betsy.in || echo lost >betsy.out"
  REPORT "${without_file}Wrong answer.*\nbetsy.out:\n  lost\n")
one_input(answer-moves "grep -q 4 && exec cp betsy.in betsy.out; cat betsy.in"
  REPORT "${without_stdin}It wrote no betsy.out${line}Wrong answer.*
Standard output:\n  4\n")
set(complains "grep -s 4 betsy.in && exit; echo cannot open betsy.in")
one_input(cannot-open-and-exits-0 "${complains}"
  REPORT "${without_file}Wrong answer.*found +\"cannot open betsy.in")
one_input(cannot-open-and-exits-1 "${complains}; exit 1"
  REPORT "${without_file}Runtime error: exit status 1, not 0.
Standard output:\n  cannot open betsy.in\n")
one_input(complains-at-length "grep -s 4 betsy.in || seq 100 >&2"
  REPORT "${without_file}.*  12\n  ...\n.*Stderr: +${second_folder}/stderr\n")
one_input(needs-file-or-crashes "grep -s 4 betsy.in || kill -SEGV $$"
  REPORT "${without_file}Runtime error: Segmentation fault.\n")
# A first run's advice on TIME_LIMIT would follow "It was stopped".
one_input(hangs "tee betsy.out | grep -q 4 || while :; do :; done" SECONDS 0.5
  REPORT "${without_stdin}Time limit exceeded: ${line}It was stopped ${line}\
betsy.out is empty.")
one_input(wrong-at-first "echo 9" REPORT "Wrong answer.\nAt line 1:")

# With no #! line, an exit status of 2 in the first run would be a refusal.
executable_file(bare bare-file-to-stream "cat betsy.in || exit 2\n")
add_case(one-input/bare-script ${copies_n} COMMAND "${bare}"
  REPORT "${without_file}Runtime error: exit status 2")

# Solutions that keep to the rule, but whose result varies. The folder's name
# stands in for chance.
set(varies "case $PWD in */second-run/run) echo 32767 ;; *) cat ;; esac")
set(shows_number "Wrong answer.\nAt line 1:\n${line}  found +\"32767.n\"
Input:.*\nActual: +${second_folder}")
one_input(varies-on-files "${varies} <betsy.in >betsy.out"
  REPORT "${without_stdin}${shows_number}/run/betsy.out\n")
one_input(varies-on-streams "${varies}"
  REPORT "${without_file}${shows_number}/stdout\n")

# With no runner, as on Windows.
set(runner "")
one_input(no-runner "tee betsy.out" REPORT "${without_stdin}Wrong answer.")
