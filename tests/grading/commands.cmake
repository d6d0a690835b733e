# Programs, commands, and files that are neither.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

function(command_passes command)
  choose("${command}")
  passes()
endfunction()

# A program that is built after it is chosen.
choose("my work/b")
save("my work/b" [[read -r n; echo $((2 * n))]])
make_executable("${home}/my work/b")
passes()

# A command, as a shell would split it.
command_passes("sh 'my work/b' 0")
command_passes("sh -c 'read n; echo 8'")

# Each case's betsy.in holds its own N. This script is right on the files, but
# prints one N's answer on the screen. Only that case fails, and the first run's
# answer is still there.
save(files.sh [[
read -r n <betsy.in
[ "$n" = 6 ] || exec >betsy.out
cat "$1/size-0$n.out"]])
choose("sh files.sh data/betsy")
run(COMMAND ${ctest} -R "^betsy/size-0[1-7]$" STATUS ${tests_failed}
  PRINTS "size-06[^\n]*Failed.*with no betsy.in.* 1 tests failed")
run(COMMAND cat build/tests/cases/betsy/size-06/stdout PRINTS "^1770\n$")

# A stand-in for Java. It prints the class's file or a source, and then its
# argument's. For t.jar or t/*, it looks in the folder t.
save(java.sh [[
#!/bin/sh
while :; do
  case $1 in
    --class-path=*) CLASSPATH=${1#*=} ;;
    -cp | -classpath | --class-path) CLASSPATH=$2; shift ;;
    --enable-preview) ;;
    -*) shift ;;
    *) break ;;
  esac
  shift
done
IFS=:
set -f
for entry in ${CLASSPATH:-.}; do
  entry=${entry%.jar}
  cat "${entry%\*}/$1.class" && exec cat /dev/null $2
done
exec cat "$@"]])
make_executable("${home}/java.sh")

# A case runs in a folder of its own, but each entry starts from the student's.
unset(ENV{CLASSPATH})
save(Main.class "8\n")
save(betsy/betsy.class "8\n")  # a folder has this class's name
command_passes("sh java.sh Main")
command_passes("\"${home}/java.sh\" -cp lost.jar:betsy betsy")
command_passes("sh java.sh --class-path=betsy betsy")
command_passes("sh java.sh --class-path betsy betsy")
command_passes("sh java.sh -classpath 'betsy/*' betsy")
command_passes("env CLASSPATH=betsy sh java.sh betsy")
command_passes("sh -c 'cd \"$0\" && sh ../java.sh betsy' betsy")

# A jar is taken to hold one plain name, and only for Java.
set(ENV{CLASSPATH} t.jar)
save(t/betsy.class "")
save(answer "8\n")
save(Main.java "")
command_passes("sh java.sh -p t --module-path t --add-opens t \
--limit-modules t --patch-module t betsy answer")
command_passes("sh java.sh --enable-preview Main.java answer")
command_passes("cat answer")

save(b.py "print(8)\n")
execute_process(COMMAND test -x "${home}/b.py" RESULT_VARIABLE status)
if(status EQUAL 0)  # on a drive where every file is executable
  set(cause "Exec format error")
else()
  set(cause "Permission denied")
endif()
choose(b.py)
fails_with("This is not a program.*${cause}.\nGive a program")
choose("sh lost.py")
fails_with("Runtime error[^\n]*\nStandard error:\n[^\n]*lost.py")

# The other problem's option leaves ours, which nothing has built.
run(COMMAND ${cmake} -DBETSY_SOLUTION=OFF -DGOLYGONS_SOLUTION=b.py
  PRINTS "betsy/ tests grade our own")
fails_with("Our own program is not built[^\n]*cmake --build")
run(COMMAND "${CMAKE_COMMAND}" --build build --target betsy)
passes()
