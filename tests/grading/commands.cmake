# Programs, commands, and files that are neither.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

# A program that is built after it is chosen.
choose("my work/b")
save("my work/b" [[read -r n; echo $((2 * n))]])
make_executable("${home}/my work/b")
passes()

# A command, as a CMake list and as a shell would split it.
choose("sh;my work/b;0")
passes()
choose("sh 'my work/b' 0")
passes()
choose("sh -c 'read n; echo 8'")
passes()
choose("sh -c 'echo 8 # this is code, and no file.sh'")
passes()

# As with "java -cp . Main": a case runs in a folder of its own, so Main is
# found only through an argument that names the student's folder. This stand-in
# prints what its last word names: a file by its absolute path, or a class.
save(java.sh [[
case $1 in
  --class-path=*) classes=${1#*=} ;;
  *) classes=$2 ;;
esac
for last; do :; done
case $last in
  /*) cat "$last" ;;
  *) cat "$classes/$last.class" ;;
esac]])

function(java_passes arguments)
  choose("sh java.sh ${arguments}")
  passes()
endfunction()

save(Main.class "8\n")
java_passes("-cp . Main")

# A folder or a file has the class's name.
save(betsy/betsy.class "8\n")
save(Main "no class\n")
java_passes("-cp betsy betsy")
java_passes("-classpath . Main")
java_passes("--class-path . Main")
java_passes("\"--class-path=${home}\" Main")
java_passes("-cp . -Xss64m Main")
java_passes("-cp . -p betsy --add-modules java.sql Main")

# Any other file is still found.
foreach(file Main.java tour.jar solve.jsh solve)
  save(${file} "8\n")
endforeach()
java_passes("-cp . Main.java")
java_passes("-cp . -jar tour.jar")
java_passes("-cp . -jar solve")
java_passes("--source 17 -cp . solve")
java_passes("-cp . --module=tours/Main solve")
java_passes("-cp . Main solve")
save(jshell.sh [[cat "$3"]])
foreach(script solve.jsh solve)
  choose("sh jshell.sh --class-path . ${script}")
  passes()
endforeach()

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
fails_with("There is no file \"lost.py\"")

# The other problem's option leaves ours, which nothing has built.
run(COMMAND ${cmake} -DBETSY_SOLUTION=OFF -DGOLYGONS_SOLUTION=b.py
  PRINTS "betsy/ tests grade our own")
fails_with("It is our own program[^\n]*cmake --build")
run(COMMAND "${CMAKE_COMMAND}" --build build --target betsy)
passes()
