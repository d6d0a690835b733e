# The time limit and the flags, which stay from one solution to the next.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

# By the clock, a case gets five times its limit.
choose("sh -c 'sleep 6; echo 8'")
fails_with("Time limit exceeded: still running after 1 s")
run(COMMAND ${cmake} -DTIME_LIMIT=2 PRINTS "tests grade /.*-DTIME_LIMIT=2")
passes()

# A case beyond the judge keeps its longer limit.
choose("sh -c 'sleep 1; echo wrong'")
run(COMMAND ${cmake} -DTIME_LIMIT=0.1)
fails_with("Time limit exceeded: still running after 0.1 s")
run(COMMAND ${ctest} -R "^betsy/beyond-judge-size-08" STATUS ${tests_failed}
  PRINTS "Wrong answer")

foreach(limit soon 0)
  run(COMMAND ${cmake} -DTIME_LIMIT=${limit} STATUS ${cmake_failed}
    PRINTS "TIME_LIMIT must be")
endforeach()

# The next student sees both options, on choosing and in each failure.
set(both "\"-DCMAKE_CXX_FLAGS=-std=c..14 -DANSWER=9\" \"-DTIME_LIMIT=2\"\n")
run(COMMAND ${cmake} "-DCMAKE_CXX_FLAGS=-std=c++14 -DANSWER=9" -DTIME_LIMIT=2)
run(COMMAND ${cmake} -DBETSY_SOLUTION=b.c PRINTS "grade [^\n]*/b.c\n.*${both}")
save(b.c "#include <stdio.h>\nint main() { printf(\"%d\\n\", ANSWER); }\n")
run(COMMAND ${grade} STATUS ${tests_failed}
  PRINTS "Wrong answer.*found +\"9.*Options: +${both}" OMITS "Warnings")
save(b.c "no program\n")
set(verdict "Compilation error, with -O2 [^\n]* -DANSWER=9[^\n]*:\n")
run(COMMAND ${grade} STATUS ${tests_failed}
  PRINTS "${verdict}.*Options: +${both}" OMITS "-O2.*-O2")

run(COMMAND ${cmake} -DCMAKE_CXX_FLAGS= -DTIME_LIMIT= OMITS "these options")
run(COMMAND ${grade} STATUS ${tests_failed} OMITS "Options")
