# The README's option for the sanitizers, as it is written there.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

unset(ENV{ASAN_OPTIONS})  # which would win over the judge's
unset(ENV{UBSAN_OPTIONS})

# A compiler may lack the sanitizers, and Clang names no line in a stack without
# llvm-symbolizer. This trial uses neither the README's option nor the judge, so
# a fault in those cannot skip the test.
save(trial.cpp [[
extern "C" void __sanitizer_print_stack_trace();
int main() { __sanitizer_print_stack_trace(); }
]])
execute_process(
  COMMAND sh -c [["$CXX" -g -fsanitize=address,undefined trial.cpp && ./a.out]]
  WORKING_DIRECTORY "${home}"
  OUTPUT_VARIABLE output ERROR_VARIABLE output RESULT_VARIABLE status)
if(NOT status STREQUAL "0" OR NOT output MATCHES "#[^\n]*trial.cpp:2")
  message(NOTICE "Skipped: the sanitizers name no line here.\n${output}")
  return()
endif()

file(READ "${home}/README.md" readme)
if(NOT readme MATCHES "\n\\| `([^`]*-fsanitize[^`]*)`")
  message(FATAL_ERROR "The README has no option for the sanitizers.")
endif()
separate_arguments(option UNIX_COMMAND "${CMAKE_MATCH_1}")
run(COMMAND ${cmake} ${option})

# GCC 12 stops this one inside <array>, so only a stack has its line. At N = 1
# its answer is right, and its write is near enough for AddressSanitizer to see.
# Clang 23 misses the write at N = 4.
save(mine.cpp [[
#include <array>
#include <cstdio>
std::array<int, 4> dx;
int main() { int n; scanf("%d", &n); dx[n + 4] = 1; puts("1"); }
]])
choose(mine.cpp)
run(COMMAND ${ctest} -R "^betsy/size-01" STATUS ${tests_failed}
  PRINTS "Runtime error.*\n +#[^\n]*mine.cpp:4")

# A right solution passes, though the sanitizer sees its hash overflow.
file(READ "${home}/tests/oracles/betsy_oracle.cpp" right_solution)
save(mine.cpp "${right_solution}
int hashOf(const std::string& text) {
  int hash = 0;
  for (char c : text) hash = (hash << 5) + hash + c;
  return hash;
}
volatile int key = hashOf(std::string(100, 'n'));
")
passes()
run(COMMAND cat build/tests/cases/betsy/size-04/stderr
  PRINTS "signed integer overflow")
