# What a guest may be: a source, a program with USACO's files, or no program.

# Programs that are not there, or are no programs. An emulator would hide that.
if(NOT CMAKE_CROSSCOMPILING_EMULATOR)
  set(no_program "This is not a program that the system can run: [^\n]+\n")
  add_case(guest/not-a-program GUEST COMMAND "${data}/golygons/sample.in"
    REPORT "${no_program}Give a program")
  add_case(guest/ours-not-built COMMAND "${CMAKE_CURRENT_BINARY_DIR}/not-built"
    REPORT "${no_program}It is our own program[^\n]*cmake --build")
endif()

# USACO's files. This program answers with its input.
set(copies COMMAND "${CMAKE_COMMAND}" -E copy betsy.in betsy.out)
add_case(guest/betsy.out GUEST ${copies} BETSY_IN "1\n" OUTPUT "1\n")
add_case(guest/wrong-betsy.out GUEST ${copies} BETSY_IN "4\n" OUTPUT "8\n"
  REPORT "Wrong answer.\nAt line 1:.*Actual: [^\n]*/betsy.out\n")
add_case(verdict/our-wrong-betsy.out ${copies} BETSY_IN "4\n" BETSY_OUT "8\n"
  REPORT "Wrong answer.\nAt line 1:.*Actual: [^\n]*/betsy.out\n")

if(MSVC OR CMAKE_CXX_FLAGS MATCHES "-Werror")
  return()  # the graders' flags are GCC's, and the source below has warnings
endif()

# A source, chosen as BETSY_SOLUTION would choose it.
set(folder "${CMAKE_CURRENT_BINARY_DIR}/guests")
file(WRITE "${folder}/warned.c" [[
#include <stdio.h>
#warning first
#warning second
#warning third
#warning fourth
#warning fifth
#warning sixth
int main(void) {
#ifdef ONLINE_JUDGE
  puts("at the judge");
#else
  puts("at home");
#endif
}
]])
write_choice("${folder}/choice.cmake" BETSY_SOLUTION warned.c "${folder}")
submit_guest(warned warned "${folder}/choice.cmake")

add_case(guest/online-judge ${warned} OUTPUT "at the judge\n")
set(line "[^\n]*\n")
add_case(guest/warnings ${warned} OUTPUT "8\n" REPORT "Wrong answer.*
Warnings: ${line}  [^\n]*warned.c:2:[^\n]*first${line}.*fifth${line}Solution: ")
