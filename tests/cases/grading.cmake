# How a guest is run, and what the report says of its ending.

function(guest name script)
  shell_script(${name} "${script}")
  add_case(ending/${name} GUEST COMMAND ${${name}} INPUT "1 2\n3\n" ${ARGN})
endfunction()

guest(waits "sleep 1.5" SECONDS 1)
guest(sleeps "sleep 60" SECONDS 0.2 REPORT "Time limit.* took 0\\.0.. s and [1-9]\\.")
guest(child-spins "(while :; do :; done) || :" SECONDS 0.5 REPORT "Time limit exceeded")
guest(keeps-its-limits [[grep -E 'stack|address|data' /proc/$PPID/limits >ours
  grep -E 'stack|address|data' /proc/$$/limits | cmp - ours]])
guest(writes-a-file "echo 8 >out.txt" OUTPUT "8\n"
  REPORT "Wrong answer.*Standard output is empty.\nFiles it wrote in [^\n]*: out.txt\n")
guest(crashes "kill -SEGV $$"
  REPORT "Runtime error: Segmentation fault.\n.*The input:\n  1 2\n  3\n")
guest(says-a-lot [[seq 99 >&2; printf 'vec[3\\\nend\n' >&2; exit 1]]
  REPORT "Runtime[^\n]*\n  1\n.*  12\n  ...\n  90\n.*  vec.3.\n  end\n.*Stderr: +/")

# The README's command for a student's solution.
if(NOT CMAKE_CROSSCOMPILING)
  add_test(NAME slow/grading COMMAND "${CMAKE_COMMAND}"
    "-DPROJECT=${PROJECT_SOURCE_DIR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    "-DGENERATOR=${CMAKE_GENERATOR}" "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/grading"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/student.cmake")
  set_property(TEST slow/grading PROPERTY LABELS slow)
endif()
