# However the tests end, the solution is not left running.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

save(b.sh "echo 8")
choose("sh b.sh")
run(COMMAND ${cmake} -DTIME_LIMIT=60)
passes()  # builds the judge

# The solution and its children, one of them in a session of its own, hold a
# named pipe open. It sends its process id down the pipe when they have started.
run(COMMAND mkfifo held)
set(ENV{HELD} "${home}/held")
save(b.sh [[
exec 3>"$HELD"
setsid sleep 99 &
sleep 99 &
echo $$ >&3
exec sleep 99
]])

# after(KILL_COMMAND STATUS) starts the tests, and then runs the command. ctest
# must end with the status, which is 128 + the signal if one kills it. It leads
# a process group, and runs in the foreground, since sh has a background job
# ignore SIGINT. cat ends only when no process holds the pipe.
function(after kill_command status)
  save(interrupt.sh [[
{
  read -r solution_pid
  read -r ctest_pid <ctest.pid
  eval "$KILL_COMMAND" && timeout 20 cat
} <held &
setsid sh -c 'echo $$ >ctest.pid; exec "$@"' sh "$@"
echo "ctest ended with $?"
wait $!
]])
  run(COMMAND env "KILL_COMMAND=${kill_command}" sh interrupt.sh ${grade}
    PRINTS "ctest ended with ${status}\n")
endfunction()

after("kill $solution_pid" ${tests_failed})
after("kill -INT -$ctest_pid" 130)  # as Ctrl-C does
after("kill -KILL -$ctest_pid" 137)
after("kill $ctest_pid" 143)

# A killed runner takes only the solution itself with it, so this one has no
# children. The fourth field of stat is its parent, the runner.
save(b.sh [[
exec 3>"$HELD"
echo $$ >&3
exec sleep 99
]])
after("kill -KILL $(cut -d ' ' -f 4 /proc/$solution_pid/stat)"
  ${tests_failed})
