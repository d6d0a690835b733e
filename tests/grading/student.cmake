# What the scripts here share. Each plays a student who grades one solution
# after another, in a fresh checkout called `home`.
#
#   PROJECT              the project, to copy
#   WORK                 a folder for this script alone
#   COMPILER, GENERATOR  the compiler's command, and CMake's generator
cmake_minimum_required(VERSION 3.20...4.0)

set(cmake_failed 1)  # exit statuses
set(tests_failed 8)

set(home "${WORK}/[uva] work")  # a name that reads as a pattern, with a space
set(cmake "${CMAKE_COMMAND}" -S "${home}" -B "${home}/build")
set(ctest "${CMAKE_CTEST_COMMAND}" --test-dir build --output-on-failure
  --no-tests=error)
set(grade ${ctest} -R "^betsy/size-04")  # the right answer is 8

# run([STATUS number] [PRINTS pattern] [OMITS pattern] COMMAND word...) runs a
# command at home, and checks how it went. The status is 0 by default.
function(run)
  cmake_parse_arguments(PARSE_ARGV 0 wanted "" "STATUS;PRINTS;OMITS" "COMMAND")
  if(NOT DEFINED wanted_STATUS)
    set(wanted_STATUS 0)
  endif()
  execute_process(COMMAND ${wanted_COMMAND} WORKING_DIRECTORY "${home}"
    OUTPUT_VARIABLE output ERROR_VARIABLE output RESULT_VARIABLE status)
  message(NOTICE "${output}")  # even on success: CI looks for warnings in it
  if(NOT status STREQUAL wanted_STATUS)
    set(fault "ended with ${status}, not ${wanted_STATUS}")
  elseif(DEFINED wanted_PRINTS AND NOT output MATCHES "${wanted_PRINTS}")
    set(fault "did not print ${wanted_PRINTS}")
  elseif(DEFINED wanted_OMITS AND output MATCHES "${wanted_OMITS}")
    set(fault "printed ${wanted_OMITS}")
  else()
    return()
  endif()
  message(FATAL_ERROR "${wanted_COMMAND}\n${fault}")
endfunction()

function(choose solution)
  run(COMMAND ${cmake} "-DBETSY_SOLUTION=${solution}"
    PRINTS "betsy/ tests grade /")
endfunction()

function(passes)
  run(COMMAND ${grade})
endfunction()

function(fails_with pattern)
  run(COMMAND ${grade} STATUS ${tests_failed} PRINTS "${pattern}")
endfunction()

function(save name text)
  file(WRITE "${home}/${name}" "${text}")
endfunction()

function(make_executable path)
  file(CHMOD "${path}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()

# use_compiler(SHELL_CODE) starts a new build, with a compiler that runs the
# code and then the real compiler. So it can stand in for another system's.
function(use_compiler code)
  string(REPLACE "'" [['\'']] words "${COMPILER}")
  list(JOIN words "' '" words)
  file(WRITE "${WORK}/stand-in-c++"
    "#!/bin/sh\n${code}\nexec '${words}' \"$@\"\n")
  make_executable("${WORK}/stand-in-c++")
  set(ENV{CXX} stand-in-c++)
  file(REMOVE_RECURSE "${home}/build")
endfunction()

file(REMOVE_RECURSE "${WORK}")
# The student edits the copy, even if the project is read-only.
file(COPY "${PROJECT}/CMakeLists.txt" "${PROJECT}/README.md" "${PROJECT}/data"
  DESTINATION "${home}" NO_SOURCE_PERMISSIONS)
# Only the code: another build may have left its large files in these folders.
file(COPY "${PROJECT}/src" "${PROJECT}/tests" DESTINATION "${home}"
  NO_SOURCE_PERMISSIONS
  FILES_MATCHING REGEX "(/CMakeLists\\.txt|\\.cmake|\\.cpp|\\.h)$")
get_filename_component(cmake_folder "${CMAKE_COMMAND}" DIRECTORY)
set(ENV{PATH} "${WORK}:${cmake_folder}:$ENV{PATH}")
set(ENV{CMAKE_GENERATOR} "${GENERATOR}")
unset(ENV{CXXFLAGS})
unset(ENV{CMAKE_BUILD_TYPE})
unset(ENV{CTEST_PARALLEL_LEVEL})  # in parallel, the cases change their order
use_compiler("")
