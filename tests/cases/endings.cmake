# How a guest is run, and what the report says of its ending.

# guest(NAME SCRIPT option...) runs a shell script as a guest.
function(guest name script)
  shell_script(${name} "${script}")
  add_case(ending/${name} GUEST COMMAND ${${name}} INPUT "1 2\n3\n" ${ARGN})
endfunction()

set(rest_of_line "[^\n]*\n")
set(no_output "Standard output is empty.\n")
set(lost_buffers "After a crash or a timeout, \
standard output and files lose [^\n]* buffers${rest_of_line}")
set(quotes_print "Standard output:\n  got here\n")
set(quotes_both "Standard error:\n  oops\n${quotes_print}")

# Time.
set(too_slow "Time limit exceeded: still running after [0-9.]+ s\\.")
set(stopped "${too_slow}${rest_of_line}It was stopped unfinished")
set(forever "while :; do :; done")

# spin_for(RESULT MILLISECONDS) gives a loop that uses that much processor time.
# The first field of schedstat is the nanoseconds spent on a processor.
function(spin_for result milliseconds)
  set(${result} "while read -r used rest </proc/$$/schedstat &&
    [ $used -lt ${milliseconds}000000 ]; do :; done" PARENT_SCOPE)
endfunction()
spin_for(spin_300_ms 300)
spin_for(spin_3100_ms 3100)

guest(waits "sleep 1.5" SECONDS 1)
guest(sleeps "sleep 60" SECONDS 0.2
  REPORT "${stopped}, at 0\\.0.. s of processor time and [1-9]\\.")
# It is stopped a second past its limit, well before five times that.
set(stopped_soon SECONDS 0.9
  REPORT "${stopped}, at [12]\\.${rest_of_line}[^\n]*-DTIME_LIMIT")
guest(spins "${forever}" ${stopped_soon})
guest(children-spin-in-turn "while :; do sh -c '${spin_300_ms}'; done"
  ${stopped_soon})
guest(orphan-spins "(${forever} &); sleep 60" ${stopped_soon})
add_case(ending/thread-spins GUEST COMMAND ${second_thread} 999999
  ${stopped_soon})
add_case(ending/child-of-a-thread-spins GUEST
  COMMAND ${second_thread} 0 "yes >/dev/null" ${stopped_soon})
guest(finishes-late "${spin_300_ms}" SECONDS 0.2
  REPORT "${too_slow}[^\n]* It took 0\\.3${rest_of_line}\
It finished too late${rest_of_line}${no_output}Input:")
guest(crashes-late "${spin_300_ms}; kill -SEGV $$" SECONDS 0.2
  REPORT "${too_slow}${rest_of_line}\
It then ended with an error: Segmentation fault.\n${no_output}${lost_buffers}")
guest(prints-and-finishes-late "echo got here; ${spin_300_ms}" SECONDS 0.2
  REPORT "${too_slow}${rest_of_line}\
It finished too late${rest_of_line}${quotes_print}Input:")
# The second run has no betsy.in, and ends just past its own limit of 3 s. It
# must be judged on its answer, and neither pass nor fail for being late.
guest(second-run-is-late "[ -e betsy.in ] || ${spin_3100_ms}" BETSY_IN "4\n"
  SECONDS .5)
guest(second-run-is-late-and-wrong "[ -e betsy.in ] && exec echo 8
${spin_3100_ms}; echo 9" BETSY_IN "4\n" OUTPUT "8\n" SECONDS .5
  REPORT "For this N.*report:\nWrong answer.*found +\"9")
# To wait for a limit of 33 s would be slow, so it reads the runner's arguments.
guest(second-run-limit-follows-first
  [=[[ -e betsy.in ] || tr '\0' '\n' </proc/$PPID/cmdline | grep -qx 33]=]
  BETSY_IN "4\n" SECONDS 10.5)

# The runner beside 20 busy processes, all on one processor. Linux may share a
# processor out by session, so each busy process has its own. The limit is a
# whole second, as for betsy, since other work may share that processor. On a
# very busy machine a starting process can stall in the kernel, and that is not
# counted as a wait for a processor.
shell_script(in_a_crowd [[
runner=$1
shift
processors=$(grep Cpus_allowed_list /proc/$$/status | cut -f 2)
taskset -cp "${processors%%[-,]*}" $$ >/dev/null
for busy in $(seq 20); do
  setsid sh -c "while kill -0 $$; do :; done" 2>/dev/null &
done
"$runner" /dev/null 1 "$@" | cut -d ' ' -f 1
]])
function(passes_in_a_crowd name)
  add_case(ending/${name} COMMAND ${in_a_crowd} ${runner} ${ARGN}
    OUTPUT "finished\n")
endfunction()

# A worker goes on until it has waited for that processor for as many seconds as
# its argument. That wait is the second field of schedstat, in nanoseconds.
shell_script(worker [[
while read -r used waited rest </proc/$$/schedstat &&
  [ "$waited" -lt "$1"000000000 ]
do :; done
]])
passes_in_a_crowd(waits-for-a-processor ${worker} 6)
# The clock allows 5 s, and any two of these waits are more, so the runner must
# add them up.
shell_script(three_times [["$@" && "$@" && "$@"]])
passes_in_a_crowd(child-waits-for-a-processor ${three_times} ${worker} 3)
# The pause lets the runner look at a run whose worker has ended.
shell_script(outlive [["$@" && sleep 0.2]])
passes_in_a_crowd(thread-waits-for-a-processor ${outlive} ${second_thread} 6000)

# A kernel may be built without either file.
if(NOT EXISTS /proc/self/schedstat)
  set_tests_properties(ending/spins ending/thread-spins ending/finishes-late
    ending/crashes-late ending/prints-and-finishes-late
    ending/second-run-is-late ending/second-run-is-late-and-wrong
    ending/waits-for-a-processor PROPERTIES DISABLED TRUE)
endif()
if(NOT EXISTS /proc/self/schedstat OR NOT EXISTS /proc/thread-self/children)
  set_tests_properties(ending/children-spin-in-turn ending/orphan-spins
    ending/child-of-a-thread-spins ending/child-waits-for-a-processor
    ending/thread-waits-for-a-processor PROPERTIES DISABLED TRUE)
endif()

# The locale, memory, the stack and files.
guest(keeps-its-locale [[echo "$LC_ALL $LANGUAGE"]]
  ENVIRONMENT LC_ALL=POSIX LANGUAGE=de OUTPUT "POSIX de\n")
guest(keeps-its-limits [[
grep -E 'stack|address|data' /proc/$PPID/limits >ours
grep -E 'stack|address|data' /proc/$$/limits | cmp - ours]])
guest(is-given-limits "ulimit -s; ulimit -v" LIMITS -s 512 -v 65536
  OUTPUT "512\n65536\n")

set(print_20_mib "head -c 20971520 /dev/zero")
set(met_cap "It met the cap on a file's size: 16 MiB")
guest(writes-a-large-file "exec ${print_20_mib} >../debug.txt"
  REPORT "Runtime error: SIGXFSZ.\n${met_cap}")
guest(survives-a-large-file "mkdir logs; ${print_20_mib} >debug.txt || exit 1"
  REPORT "Runtime error: exit status 1, not 0.\n${met_cap}")
guest(floods-stderr "exec ${print_20_mib} >&2"
  REPORT "Runtime error: SIGXFSZ.*It wrote 16 MiB to standard error")
guest(writes-a-file "echo 8 >out.txt" OUTPUT "8\n" REPORT "Wrong answer.
Standard output is empty.
Files it wrote in [^\n]*: out.txt
At line 1")
guest(prints-beside-betsy.out ": >betsy.out; echo 8" BETSY_IN "4\n" OUTPUT "8\n"
  REPORT "Wrong answer.
betsy.out is empty.
Files it wrote${rest_of_line}At line 1:.*the end of the file
It wrote to standard output, but its betsy.out was graded.
Standard output:\n  8\nInput:")

# It looks at the mode, since root can write to a file of any mode.
set(read_only "${CMAKE_CURRENT_BINARY_DIR}/read-only.in")
file(WRITE "${read_only}" "4\n")
file(CHMOD "${read_only}" PERMISSIONS OWNER_READ)
guest(may-write-to-betsy.in "find betsy.in -perm -u=w >betsy.out"
  BETSY_IN_FILE "${read_only}" OUTPUT "betsy.in\n")

# Only a guest may leak and gets stacks. That holds in both of its runs, and its
# own options come last.
set(print_options [[echo "$ASAN_OPTIONS"; echo "$UBSAN_OPTIONS"]])
set(no_options ENVIRONMENT ASAN_OPTIONS= UBSAN_OPTIONS=)
guest(may-leak-and-gets-stacks "${print_options}" BETSY_IN "4\n" ${no_options}
  OUTPUT "detect_leaks=0:handle_abort=1:\nprint_stacktrace=1:\n")
guest(keeps-its-sanitizer-options "${print_options}"
  ENVIRONMENT ASAN_OPTIONS=detect_leaks=1 UBSAN_OPTIONS=print_stacktrace=0
  OUTPUT "detect_leaks=0:handle_abort=1:detect_leaks=1
print_stacktrace=1:print_stacktrace=0\n")
shell_script(ours "${print_options}")
add_case(ending/ours-may-not-leak COMMAND ${ours} ${no_options} OUTPUT "\n\n")

# Errors.
set(crashed "Runtime error: Segmentation fault.\n")
guest(crashes "kill -SEGV $$" REPORT "${crashed}${no_output}${lost_buffers}\
Input:.*The input:\n  1 2\n  3\n")
guest(prints-and-crashes "echo got here; kill -SEGV $$"
  REPORT "${crashed}${quotes_print}${lost_buffers}")
guest(crashes-beside-betsy.out "echo 8 >betsy.out; echo got here; kill -SEGV $$"
  BETSY_IN "4\n" REPORT "${crashed}${quotes_print}betsy.out:\n  8
Files it wrote${rest_of_line}${lost_buffers}")
guest(complains-and-aborts "echo got here; echo oops >&2; kill -ABRT $$"
  REPORT "Runtime${rest_of_line}${quotes_both}${lost_buffers}")
guest(is-killed "kill -KILL $$" SECONDS 1
  REPORT "Runtime error: Subprocess killed")
guest(exits-as-sh-might "exit 127"
  REPORT "Runtime error: exit status 127, not 0.\n${no_output}Input:")

# Messages.
set(quotes_error "Runtime${rest_of_line}Standard error:\n")
string(ASCII 195 169 e_acute)
# The last lines have what a CMake list would mangle: a [ and a backslash.
guest(says-a-lot [[seq 99 >&2; printf 'vec[3\\\nend\n' >&2; exit 1]]
  REPORT "${quotes_error}  1\n.*  12\n  ...\n  90\n.*  vec.3.\n  end
.*Stderr: +/")
guest(says-a-long-line [[printf 'start%01000dend\n' 0 >&2; exit 1]]
  REPORT "${quotes_error}  start0+\\.\\.\\.0+end\n")
guest(summary-in-the-middle [[
{ seq 40; echo SUMMARY: earlier; echo SUMMARY: b.cpp:7; seq 40; } >&2; exit 1]]
  REPORT "${quotes_error}.*  12\n  ...\n  SUMMARY: b.cpp:7\n  ...\n  29\n")
set(gap "  \\.\\.\\.\n")
guest(finding-in-the-middle [[
{ seq 40; echo 'array:61:36: runtime error: index 8'; seq 101 140; } >&2
exit 1]]
  REPORT "${quotes_error}.*  12\n${gap}  29\n(  [0-9]+\n)+\
  array:61:36: runtime error: index 8\n(  [0-9]+\n)+  112\n${gap}  129\n")
guest(fatal-finding-after-another [[
{ seq 40; echo 'b.cpp:3:5: runtime error: overflow'; seq 101 140
  echo '==7==ERROR: AddressSanitizer: ABRT'; seq 201 240; } >&2; exit 1]]
  REPORT "${quotes_error}.*  12\n${gap}  b.cpp:3:5: ${rest_of_line}${gap}\
  129\n(  [0-9]+\n)+  ==7==${rest_of_line}(  [0-9]+\n)+  212\n${gap}  229\n")
guest(floods-with-findings [[
{ seq 40; seq 99 | sed 's/$/: runtime error: /'; } >&2; exit 1]]
  REPORT "${quotes_error}.*  12\n${gap}\
  1: .*  12: ${rest_of_line}${gap}  87: ")
guest(says-control-bytes
  [[printf '\033[8m\r\000\177\tx\303\251\r\n' >&2; exit 1]]
  REPORT "${quotes_error}  .x1B.8m.x0D.x00.x7F\tx${e_acute}
${no_output}Input:")
guest(complains-on-both "echo got here; echo oops >&2; exit 1"
  REPORT "Runtime${rest_of_line}${quotes_both}Input:")
guest(complains-on-stdout "echo 'Too small; sorry'; exit 1"
  REPORT "Runtime${rest_of_line}Standard output:\n  Too small. sorry\nInput:")
guest(complains-and-exits-0 "seq 99 >&2" OUTPUT "8\n" REPORT "Wrong answer.
Standard output is empty.
At line 1:.*the end of the file
Standard error:\n  1\n.*  12\n  ...\n  88\n.*  99\nInput:")
guest(complains-and-answers "echo 9; echo oops >&2" OUTPUT "8\n"
  REPORT "Wrong answer.\nAt line 1:.*\"\nStandard error:\n  oops\nInput:")
guest(complains-and-sleeps "echo oops >&2; sleep 60" SECONDS 0.2
  REPORT "${stopped}.*\nStandard error:\n  oops
${no_output}${lost_buffers}Input:")
guest(prints-a-lot-and-sleeps "seq 99; sleep 60" SECONDS 0.2
  REPORT "${stopped}.*\nStandard output:\n  1\n.*  12\n  ...\n  88\n.*  99
${lost_buffers}Input:")
guest(complains-on-both-and-sleeps "echo got here; echo oops >&2; sleep 60"
  SECONDS 0.2 REPORT "${stopped}.*\n${quotes_both}${lost_buffers}Input:")
# /dev/urandom has a size of 0 and no end. So it tests that the size bounds a
# quote, but not the countdown from a larger size: that needs a file that grows
# while it is read, which would be a race.
add_case(ending/quotes-no-later-lines COMMAND ${judge} /dev/urandom SECONDS 5)

# A child that is left running would hold the pipe to cut open.
shell_script(leaves_a_child [[
runner=$1
"$runner" /dev/null 0 sh -c 'sleep 30 &' 3>&1 | cut -d ' ' -f 1
]])
add_case(ending/leaves-a-child COMMAND ${leaves_a_child} ${runner} SECONDS 2
  OUTPUT "finished\n")

# The benchmark gives the runner no -f. The pause lets the runner see a file
# that has grown while its program is still running.
shell_script(has_no_cap [[
runner=$1
"$runner" ../printed 0 sh -c 'echo 8; sleep 0.2; echo 9' | cut -d ' ' -f 1
cat ../printed
]])
add_case(ending/prints-with-no-cap COMMAND ${has_no_cap} ${runner}
  OUTPUT "finished\n8\n9\n")

# Executable files that have no #! line, and so are given to sh.
function(bare_script name text)
  executable_file(file ${name} "${text}")
  add_case(ending/${name} GUEST COMMAND "${file}" ${ARGN})
endfunction()

set(no_program "This is not a program that the system can run:")
bare_script(bare-shell-script "echo 8\n" OUTPUT "8\n")
bare_script(bare-shell-script-fails "exit 3\n"
  REPORT "Runtime error: exit status 3")
bare_script(bare-python "print(8)\n"
  REPORT "${no_program} Exec format error.\nGive a program")

# With no runner, as on Windows.
set(runner "")
guest(no-runner-crashes "kill -SEGV $$" SECONDS 10
  REPORT "Runtime error: Segmentation")
guest(no-runner-sleeps "exec sleep 5" SECONDS 0.2
  REPORT "${too_slow}\nIt was stopped unfinished.
[^\n]*-DTIME_LIMIT${rest_of_line}${no_output}${lost_buffers}")
add_case(ending/no-runner-not-a-program GUEST COMMAND "${data}" SECONDS 10
  REPORT "${no_program}")
# Only its first try is slow, and that leaves a wrong betsy.out behind.
guest(no-runner-starts-slowly [=[
case $PWD in */second-run/run) exec echo 1 ;; esac
[ "${PWD##*/}" = run ] && echo 0 >betsy.out && exec sleep 5
cat betsy.in]=] SECONDS 1 BETSY_IN "1\n" OUTPUT "1\n")
guest(no-runner-second-run-is-slow "[ -e betsy.in ] || sleep 2.5" BETSY_IN "4\n"
  SECONDS 1)

# What an earlier second try left must be gone.
set(leftovers "${CMAKE_CURRENT_BINARY_DIR}/leftovers")
foreach(file run-2/betsy.out stdout-2 stderr-2)
  file(WRITE "${leftovers}/${file}" "")
endforeach()
add_step(plant/leftovers -E copy_directory "${leftovers}"
  "${CMAKE_CURRENT_BINARY_DIR}/cases/ending/no-runner-clears-up")
guest(no-runner-clears-up "find .. -name '*-2'" NEEDS plant/leftovers)

# CMake's words for what only Windows can do to a run.
function(windows_says name status ending)
  add_script_test(ending/windows-${name} "include(run_program)
    name_ending(ending \"${status}\")
    message(NOTICE \${ending})" "${ending}\n")
endfunction()

windows_says(unknown-error "unknown error" refused)
windows_says(not-valid "%1 is not a valid Win32 application" refused)
windows_says(file-type "inappropriate file type or format" refused)
windows_says(no-file "The system cannot find the file specified" refused)
windows_says(stack-overflow "Stack overflow" finished)
