# The README's commands, as they are written there.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

file(STRINGS "${home}/README.md" commands REGEX "^cmake ")
list(GET commands 0 run_samples)
list(GET commands 1 run_tests)  # .ci/run runs this one
list(GET commands 2 grade_mine)
list(GET commands 3 check_ours)

function(has_build_type type)
  run(COMMAND grep ^CMAKE_BUILD_TYPE: build/CMakeCache.txt PRINTS "=${type}\n")
endfunction()

# A command that names no build type gets Release, if the generator takes one.
if(NOT GENERATOR MATCHES "Multi-Config")
  run(COMMAND ${cmake})
  has_build_type(Release)
endif()

# An IDE may configure the folder as Debug. Make and Ninja ignore --config, so
# the first step of each command that builds must choose Release.
foreach(command IN ITEMS "${run_samples}" "${run_tests}" "${check_ours}")
  run(COMMAND ${cmake} -DCMAKE_BUILD_TYPE=Debug)
  has_build_type(Debug)
  string(REGEX REPLACE " && .*" "" first_step "${command}")
  run(COMMAND sh -c "${first_step}")
  has_build_type(Release)
endforeach()

run(COMMAND sh -c "${run_samples}" PRINTS "wsenenws\nFound 1.*\n\n2\n$")
run(COMMAND sh -c "${check_ours}"
  PRINTS "golygons/sample.*betsy/size-07" OMITS "refused/")

file(STRINGS "${home}/README.md" save_cities REGEX "^build/tests/random_")
run(COMMAND sh -c "${save_cities}")
run(COMMAND cat build/cities.out PRINTS "\n[nsew]+\nFound [1-9]")

file(COPY "${home}/tests/oracles/naive_golygons.h" DESTINATION "${home}")
file(READ "${home}/tests/oracles/golygons_oracle.cpp" right_solution)
save(mine.cpp "${right_solution}")
run(COMMAND sh -c "${grade_mine}"
  PRINTS "golygons/random-cities" OMITS "beyond")
save(mine.cpp "int main() {}\n")
run(COMMAND sh -c "${grade_mine}" STATUS ${tests_failed}
  PRINTS "golygons/sample.*Wrong answer")

# The commands that run ctest must suit Windows' shells too.
foreach(command IN ITEMS "${run_tests}" "${grade_mine}" "${check_ours}")
  string(REGEX REPLACE "\"[^\"]*\"" "" outside_quotes "${command}")
  if(outside_quotes MATCHES " -[^ ]*\\.")
    message(FATAL_ERROR "PowerShell splits an option at its dot: ${command}")
  elseif(outside_quotes MATCHES "['^]")
    message(FATAL_ERROR "cmd keeps a ' and drops a ^: ${command}")
  endif()
endforeach()
