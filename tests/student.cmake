# Plays a student who grades one solution after another, and never runs a build.
# The checkout is a copy of PROJECT, in a folder whose name reads as a pattern.
cmake_minimum_required(VERSION 3.20)

file(REMOVE_RECURSE "${WORK}")
set(home "${WORK}/[uva] work")
file(COPY "${PROJECT}/CMakeLists.txt" "${PROJECT}/README.md" "${PROJECT}/src"
  "${PROJECT}/tests" "${PROJECT}/data" DESTINATION "${home}")
set(configure "${CMAKE_COMMAND}" -S "${home}" -B "${home}/build" -G "${GENERATOR}"
  "-DCMAKE_CXX_COMPILER=${COMPILER}")
set(ctest "${CMAKE_CTEST_COMMAND}" --test-dir build --output-on-failure --no-tests=error)
set(grade ${ctest} -R "^betsy/size-04")  # its answer is 8

# expect(PATTERN COMMAND...) matches the exit status, a colon, and the output.
function(expect pattern)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "" "")  # keeps a word's semicolons
  execute_process(COMMAND ${the_UNPARSED_ARGUMENTS} WORKING_DIRECTORY "${home}"
    OUTPUT_VARIABLE said ERROR_VARIABLE said RESULT_VARIABLE status)
  if(NOT "${status}:${said}" MATCHES "^${pattern}")
    message(FATAL_ERROR "Expected ${pattern}\n${ARGN}\n${status}:${said}")
  endif()
endfunction()

# grades(SOLUTION PATTERN [TEXT]) saves a file only after configuring with it.
function(grades solution pattern)
  expect("0:.*betsy/ tests grade /" ${configure} "-DBETSY_SOLUTION=${solution}")
  if(ARGC GREATER 2)
    file(WRITE "${home}/${solution}" "${ARGV2}")
    file(CHMOD "${home}/${solution}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endif()
  expect("${pattern}" ${grade})
endfunction()

# Sources. The first has a warning, and uses USACO's files.
set(cpp "#include <fstream>\n#warning allowed\nint main() { int n = 0;
  std::ifstream(\"betsy.in\") >> n; std::ofstream(\"betsy.out\") << ")
grades("my work/b.cpp" "8:.*Wrong answer.*\"4\".*Solution: [^\n]*/b.cpp" "${cpp}n; }")
grades("my work/b.cpp" "8:.*Compilation error.*Solution: [^\n]*/b.cpp" "${cpp}}")
foreach(name "my work/b.cpp" B.CPP b.C b.c++)
  grades("${name}" 0: "${cpp}2 * n << '\\n'; }")
endforeach()
grades(b.c 0: "#include <stdio.h>\nint main() { int new = puts(\"8\"); }")
expect("0:.*grade [^\n]*/src/b.c\n" "${CMAKE_COMMAND}" -E chdir src
  ${configure} -DBETSY_SOLUTION:STRING=b.c)

# Programs, commands, and files that are neither.
grades("my work/b" 0: "read -r n; sleep $1 0; echo $((2 * n))\n")
grades("sh;my work/b;0" 0:)
grades("sh -c 'read n; echo 8'" 0:)
grades(b.py "8:.* sec\nThis is not a program.*Give a" "print(8)\n")
grades(b "8:.*Runtime error: exit status 3" "exit 3\n")
grades(README.md "8:.*can run: Permission denied")
grades("sh lost.py" "8:.*There is no file \"lost.py\"")
grades("sh 'my work/b' 6" "8:.*Time limit exceeded: still running after 1 s")
expect(0: ${configure} -DTIME_LIMIT=2)
expect(0: ${grade})
expect("1:.*TIME_LIMIT" ${configure} -DTIME_LIMIT=soon)
expect("0:.*Warning.*lost.cpp" ${configure} -DTIME_LIMIT= -DGOLYGONS_SOLUTION=lost.cpp)

# Four cases of 0.6 s each share one processor.
grades(b.c 0: "#include <stdio.h>\n#include <time.h>\nint main() { int n;
  while (clock() < 0.6 * CLOCKS_PER_SEC) {}
  scanf(\"%d\", &n); puts(n == 4 ? \"8\" : n == 3 ? \"2\" : \"1\"); }")
file(STRINGS /proc/self/status allowed REGEX Cpus_allowed_list)
string(REGEX MATCH "[0-9]+" processor "${allowed}")
expect("0:.*Start[^\n]*size-0.\n *Start" taskset -c ${processor}
  ${ctest} -j 4 -R "^betsy/size-0[1-4]")

# The solution's processes hold a pipe open, so cat ends when they are all dead.
# In turn: the solution ends, Ctrl-C, ctest's group is killed, and ctest alone.
grades(b.sh 0: "echo 8")
expect(0: ${configure} -DTIME_LIMIT=60)
expect(0: mkfifo held)
file(WRITE "${home}/b.sh" "exec 3>'${home}/held'; setsid sleep 99 & sleep 99 &
  echo $$ >&3; exec sleep 99")
foreach(signal "$solution" "-INT $!" "-KILL -$!" "$(cat /proc/$!/task/$!/children)")
  expect(0: sh -c "timeout 99 \"$@\" & exec 3<held; read -r solution <&3
    kill ${signal} && timeout 20 cat <&3" sh ${grade})
endforeach()

# Edits to the checkout.
foreach(file README.md src/betsy.cpp)
  file(READ "${home}/${file}" text)
  string(REPLACE otherEnd farEnd text "${text}")
  string(REPLACE "Nodes (partial" "Calls (partial" text "${text}")
  file(WRITE "${home}/${file}" "${text}")
endforeach()
file(TOUCH "${home}/data/betsy/x.IN")
expect("0:.*grade our own.*x.IN is no case" ${configure} -DBETSY_SOLUTION=OFF
  -DGOLYGONS_SOLUTION=tests/oracles/golygons_oracle.cpp)
expect("8:.*no table.* 1 tests failed" ${ctest} -R "^pruning/" -LE slow)
expect("0:.*random-cities" ${ctest} -R "^golygons/" -E beyond)
