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

# after(KILL_COMMAND) starts the tests, and then runs the command. cat ends
# only when no process holds the pipe. timeout leads a process group of its own.
function(after kill_command)
  save(interrupt.sh [[
timeout 99 "$@" &
ctest_group=$!
exec 3<held
read -r solution_pid <&3
ctest_pid=$(cat /proc/$ctest_group/task/$ctest_group/children)
eval "$KILL_COMMAND" && timeout 20 cat <&3
]])
  run(COMMAND env "KILL_COMMAND=${kill_command}" sh interrupt.sh ${grade})
endfunction()

after("kill $solution_pid")
after("kill -INT -$ctest_group")  # as Ctrl-C does
after("kill -KILL -$ctest_group")
after("kill $ctest_pid")

# A killed runner takes only the solution itself with it, so this one has no
# children. The fourth field of stat is its parent, the runner.
save(b.sh [[
exec 3>"$HELD"
echo $$ >&3
exec sleep 99
]])
after("kill -KILL $(cut -d ' ' -f 4 /proc/$solution_pid/stat)")
