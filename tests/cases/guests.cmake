# What a guest may be: a source, a program with USACO's files, or no program.

# The README's time limits.
add_script_test(guest/time-limits [[
include(guest)
set(TIME_LIMIT "")
time_limit(golygons golygons sample)
time_limit(betsy betsy size-07)
time_limit(beyond betsy beyond-judge-size-08)
message(NOTICE "${golygons} ${betsy} ${beyond}")]] "3 1 60\n")

# Programs that are not there, or are no programs. An emulator would hide that.
# A folder is no program even on a drive where every file is executable.
if(NOT CMAKE_CROSSCOMPILING_EMULATOR)
  add_case(guest/not-a-program GUEST COMMAND "${data}"
    REPORT "This is not a program that the system can run: [^\n]+
Give a program")
  add_case(guest/ours-not-built COMMAND "${CMAKE_CURRENT_BINARY_DIR}/not-built"
    REPORT "Our own program is not built[^\n]*cmake --build")
endif()

# USACO's files. This program answers with its input.
set(copies COMMAND "${CMAKE_COMMAND}" -E copy betsy.in betsy.out)
add_case(guest/betsy.out GUEST ${copies} BETSY_IN "1\n" OUTPUT "1\n")
add_case(guest/crlf GUEST ${copies} BETSY_IN "1${crlf}" OUTPUT "1\n")
add_case(guest/wrong-betsy.out GUEST ${copies} BETSY_IN "4\n" OUTPUT "8\n"
  REPORT "Wrong answer.\nAt line 1:.*\"\nInput:.*Actual: [^\n]*/betsy.out\n")
add_case(verdict/our-wrong-betsy.out ${copies} BETSY_IN "4\n" BETSY_OUT "8\n"
  ERROR "oops\n" REPORT "Wrong answer.\nAt line 1:.*Actual: [^\n]*/betsy.out\n")

# The last solution's betsy.out must not be taken for this one's.
add_script_test(guest/fresh-folder [[
include(run_program)
set(run_folder "${CMAKE_CURRENT_LIST_DIR}/fresh-folder")
file(WRITE "${run_folder}/betsy.out" "8\n")
prepare_run_folder()
if(NOT EXISTS "${run_folder}/betsy.out")
  message(NOTICE "gone")
endif()]] "gone\n")

# Warnings of unchecked calls take none of a report's five places. Their text is
# given, as GCC and Clang word it, since only some C libraries cause them.

# with_warnings(NAME TEXT QUOTED) fails a case whose compiler printed TEXT.
function(with_warnings name text quoted)
  set(file "${CMAKE_CURRENT_BINARY_DIR}/guests/${name}.warnings")
  file(WRITE "${file}" "${text}")
  add_case(guest/${name} GUEST COMMAND "${CMAKE_COMMAND}" -E echo 9
    OUTPUT "8\n" WARNINGS "${file}"
    REPORT "Wrong answer.*\nActual: [^\n]*\n${quoted}Solution: ")
endfunction()

set(ignoring "warning: ignoring return value of")
string(REPEAT "b.cpp: In function 'int main()':
b.cpp:5:8: ${ignoring} 'int scanf(const char*, ...)' declared with attribute \
'warn_unused_result' [-Wunused-result]
b.cpp:6:3: ${ignoring} function declared with 'warn_unused_result' attribute \
[-Wunused-result]
" 5 unchecked)
set(nodiscard "b.cpp:7:3: ${ignoring} function declared with 'nodiscard' \
attribute [-Wunused-result]\n")
with_warnings(only-unchecked-calls "${unchecked}" "")
with_warnings(nodiscard-among-unchecked-calls
  "${unchecked}${nodiscard}${unchecked}"
  "Warnings: [^\n]*\n  b.cpp:7:3: [^\n]*nodiscard[^\n]*\n")

if(MSVC OR CMAKE_CXX_FLAGS MATCHES "-Werror")
  return()  # the graders' flags are GCC's, and a source below has warnings
endif()

# guest_source(RESULT NAME CODE) saves NAME.c, and chooses it as BETSY_SOLUTION
# would. It gives add_case's options.
function(guest_source result name code)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/guests")
  file(WRITE "${folder}/${name}.c" "${code}")
  write_choice("${folder}/${name}.cmake" BETSY_SOLUTION ${name}.c "${folder}")
  submit_guest(options ${name} "${folder}/${name}.cmake")
  set(${result} ${options} PARENT_SCOPE)
endfunction()

guest_source(warned warned [[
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
add_case(guest/online-judge ${warned} OUTPUT "at the judge\n")
set(line "[^\n]*\n")
add_case(guest/warnings ${warned} OUTPUT "8\n" REPORT "Wrong answer.*
Warnings: ${line}  [^\n]*warned.c:2:[^\n]*first${line}.*fifth${line}Solution: ")

if(NOT CMAKE_CXX_FLAGS MATCHES "-O|-std=")  # which would replace the grader's
  guest_source(flags flags [[
#include <stdio.h>
int main(void) {
  printf("optimized %d, standard %ld\n", __OPTIMIZE__, __STDC_VERSION__);
}
]])
  add_case(guest/graders-flags ${flags} OUTPUT "optimized 1, standard 201112\n")
endif()
