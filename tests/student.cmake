# Plays a student who grades one solution after another, from the folder WORK,
# and never runs a build.
cmake_minimum_required(VERSION 3.20)

file(REMOVE_RECURSE "${WORK}")
file(MAKE_DIRECTORY "${WORK}")

# expect(OUTCOME PATTERN COMMAND...), where the outcome is passes or fails.
function(expect outcome pattern)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${WORK}"
    OUTPUT_VARIABLE said ERROR_VARIABLE said RESULT_VARIABLE status)
  set(seen fails)
  if(status STREQUAL "0")
    set(seen passes)
  endif()
  if(NOT seen STREQUAL outcome OR NOT said MATCHES "${pattern}")
    message(FATAL_ERROR "Expected: ${outcome}, with ${pattern}\n${ARGN}\n${said}")
  endif()
endfunction()

set(configure "${CMAKE_COMMAND}" -S "${PROJECT}" -B build -G "${GENERATOR}"
  "-DCMAKE_CXX_COMPILER=${COMPILER}")
set(ctest "${CMAKE_CTEST_COMMAND}" --test-dir build --output-on-failure)
set(grade ${ctest} -R "^betsy/size-04")  # its answer is 8

# A source with a warning, that uses USACO's files, and then is edited.
function(save_source answer)
  file(WRITE "${WORK}/my work/b.cpp" "#include <fstream>\n#warning allowed
    int main() { int n = 0; std::ifstream(\"betsy.in\") >> n;
                 std::ofstream(\"betsy.out\") << ${answer} << '\\n'; }\n")
endfunction()
save_source("n")
expect(passes "" ${configure} "-DBETSY_SOLUTION=my work/b.cpp")
expect(fails "Wrong answer.*found +\"4.n\".*betsy.out" ${grade})
save_source("2 * n")
expect(passes "100% tests passed" ${grade})
save_source("2 *")
expect(fails "Compilation error.*my work/b.cpp" ${grade})

# A command, quoted or as a list, that reads standard input.
file(WRITE "${WORK}/my work/b.sh" "read -r n; sleep $1; echo $((2 * n))\n")
expect(passes "" ${configure} "-DBETSY_SOLUTION=sh\;my work/b.sh\;0")
expect(passes "100% tests passed" ${grade})
expect(passes "" ${configure} "-DBETSY_SOLUTION=sh 'my work/b.sh' 2")
expect(fails "Time limit exceeded: still running after 1 s" ${grade})
expect(passes "" ${configure} -DTIME_LIMIT=30)
expect(passes "100% tests passed" ${grade})

# A program, on every case in the judge's range.
file(WRITE "${WORK}/my work/g" "#!/bin/sh
  exec '${WORK}/build/tests/golygons_oracle'\n")
file(CHMOD "${WORK}/my work/g" PERMISSIONS OWNER_READ OWNER_EXECUTE)
expect(passes "" ${configure} "-DGOLYGONS_SOLUTION=${WORK}/my work/g")
expect(passes "random-cities.*100% tests passed" ${ctest} -R "^golygons/" -E beyond)

expect(fails "lost.cpp" ${configure} -DBETSY_SOLUTION=lost.cpp)
expect(fails "no file.*lost.py" ${configure} "-DBETSY_SOLUTION=sh lost.py")
expect(fails "TIME_LIMIT" ${configure} -DBETSY_SOLUTION= -DTIME_LIMIT=soon)
