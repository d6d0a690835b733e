# Source files, which ctest compiles: the student never runs a build.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

# save_source(NAME ANSWER) saves C++ that has a warning, and uses USACO's files.
function(save_source name answer)
  save("${name}" "#include <fstream>
#warning allowed
int main() {
  int n = 0;
  std::ifstream(\"betsy.in\") >> n;
  std::ofstream(\"betsy.out\") << ${answer} << '\\n';
}
")
endfunction()

# The file is saved after it is chosen, and each edit is seen without cmake.
choose("my work/b.cpp")
fails_with("There is no file or program")
save_source("my work/b.cpp" "n")
fails_with("Wrong answer.*\"4.*b.cpp:2:[^\n]*allowed.*Solution: [^\n]*/b.cpp")
save_source("my work/b.cpp" "2 *")
fails_with("Compilation error.*Solution: [^\n]*/b.cpp")
save_source("my work/b.cpp" "2 * n")
passes()

foreach(name B.CPP b.C b.c++)
  save_source(${name} "2 * n")
  choose(${name})
  passes()
endforeach()

# The last source's warnings are not the next solution's.
choose("echo 9")
run(COMMAND ${grade} STATUS ${tests_failed} OMITS "Warnings")

# As C++, this would not compile.
save(b.c "#include <stdio.h>\nint main() { int new = puts(\"8\"); }\n")
choose(b.c)
passes()

# Flags beside a source make it a command.
choose("b.c -std=c99")
fails_with("A C or C.. source is given alone, [^\n]* CMAKE_CXX_FLAGS")

# A relative path starts where cmake does, when the option is given.
save(src/b.c "")
run(COMMAND "${CMAKE_COMMAND}" -E chdir src ${cmake} -DBETSY_SOLUTION:STRING=b.c
  PRINTS "grade [^\n]*/src/b.c\n")
run(COMMAND ${cmake} PRINTS "grade [^\n]*/src/b.c\n")

run(COMMAND ${cmake} -DGOLYGONS_SOLUTION=lost.cpp
  PRINTS "Warning[^\n]*\n +GOLYGONS_SOLUTION=lost.cpp")
