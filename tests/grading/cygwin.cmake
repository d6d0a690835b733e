# The default build and a graded source, with a stand-in for Cygwin's compiler.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

# Cygwin's headers hide the runner's calls unless extensions are on, and its
# setrlimit refuses to limit files.
file(WRITE "${WORK}/cygwin.h" [[
#ifdef __STRICT_ANSI__
#error 'kill' was not declared
#endif
#include <sys/resource.h>
#define setrlimit(what, to) ((what) == RLIMIT_FSIZE ? -1 : setrlimit(what, to))
]])
# The compiler takes the flags of Cygwin's linker, by dropping them.
use_compiler([[
for word; do
  shift
  case $word in
    */runner.cpp) set -- "$@" -include "${0%/*}/cygwin.h" "$word" ;;
    -Wl,*) ;;
    *) set -- "$@" "$word" ;;
  esac
done
]])
save(b.c "#include <stdio.h>\nint main() { puts(\"8\"); }\n")
run(COMMAND ${cmake} -DCMAKE_SYSTEM_NAME=CYGWIN -DCMAKE_RC_COMPILER=true
  -DBETSY_SOLUTION=b.c)
run(COMMAND "${CMAKE_COMMAND}" --build build)
passes()
run(COMMAND ${ctest} -R "^golygons/sample")

# The system caps no file, so a flood to debug.txt is not stopped. The runner
# itself must stop one to standard output or standard error. Each flood is
# finite, so that a failing test cannot fill the disk.
set(print_20_mib "head -c 20971520 /dev/zero")
run(COMMAND ${cmake} -DTIME_LIMIT=60)
choose("sh -c '${print_20_mib} >debug.txt && echo 8'")
passes()
foreach(stream 1 2)
  choose("sh -c ': >betsy.out; ${print_20_mib} >&${stream}; sleep 20'")
  fails_with("Runtime error[^\n]*\nIt met the cap")
endforeach()
