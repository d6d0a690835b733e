# The default build and a graded source, with a stand-in for Cygwin's compiler.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

# It cannot compile the runner. It takes the flags of Cygwin's linker, by
# dropping them.
use_compiler([[
for word; do
  shift
  case $word in
    */runner.cpp) echo "error: 'kill' was not declared" >&2; exit 1 ;;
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
