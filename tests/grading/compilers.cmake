# Stand-ins for the compilers of other systems.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

save(b.c "#include <stdio.h>\nint main() { puts(\"8\"); }\n")

# A launcher, as in CXX="ccache g++".
set(ENV{CXX} "env $ENV{CXX}")
choose(b.c)
passes()

# On macOS, a compiler may find no header without its sysroot. This one wants
# all three flags to compile a solution, and then drops the one that GCC lacks.
use_compiler([[
case "$*" in *-DONLINE_JUDGE*)
  for needed in '-isysroot /' --sysroot=/ --target=elsewhere; do
    case " $* " in
      *" $needed "*) ;;
      *) echo "no header is found without $needed" >&2; exit 1 ;;
    esac
  done
esac
for word; do
  shift
  [ "$word" = --target=elsewhere ] || set -- "$@" "$word"
done
]])
run(COMMAND ${cmake} -DBETSY_SOLUTION=b.c
  -DCMAKE_OSX_SYSROOT=/ -DCMAKE_SYSROOT=/ -DCMAKE_CXX_COMPILER_TARGET=elsewhere
  -DCMAKE_CXX_COMPILE_OPTIONS_TARGET=--target=)  # as CMake sets it for Clang
passes()

# FreeBSD's Clang has no use for -static-libstdc++, and only warns of that.
use_compiler([[
case "$*" in *-static-libstdc++*)
  echo "warning: -static-libstdc++ has no effect" >&2
  case "$*" in *-Werror*) exit 1 ;; esac
esac
]])
run(COMMAND ${cmake})
run(COMMAND ${ctest} -R "^submit/golygons")

# Where libc++.a lacks libc++abi, a program that throws cannot link statically.
use_compiler([[
case "$*" in *-static-libstdc++*) set -- "$@" -nodefaultlibs -lc ;; esac
]])
run(COMMAND ${cmake})
run(COMMAND "${CMAKE_COMMAND}" --build build --target betsy)
