# add_case(NAME COMMAND program [argument...] [option...])
#
# Adds a test that runs a program through diff.cmake.
#
#   INPUT, OUTPUT, ERROR text   standard input, and what standard output and
#                               standard error must hold; empty by default
#   INPUT_FILE, OUTPUT_FILE     the same, from a file
#   IGNORE_ERROR                leaves standard error unchecked
#   STATUS number               the exit status; 0 by default
#   BETSY_IN, BETSY_OUT text    the USACO files, before and after the run
#   LIMITS "-v 1024" ...        ulimit settings. The sanitizers need more memory
#                               than any of them allow, so they skip the test.
#   NEEDS test ...              tests that must run first
#   LABELS label ...            slow lifts the one-minute timeout
function(add_case name)
  set(texts INPUT OUTPUT ERROR BETSY_IN BETSY_OUT)
  cmake_parse_arguments(PARSE_ARGV 1 case IGNORE_ERROR
    "${texts};INPUT_FILE;OUTPUT_FILE;STATUS" "COMMAND;LIMITS;NEEDS;LABELS")
  if(DEFINED case_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${name}: unknown option ${case_UNPARSED_ARGUMENTS}")
  endif()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/cases/${name}")

  set(files "")
  foreach(text IN LISTS texts)
    if(DEFINED case_${text}_FILE)
      list(APPEND files "-D${text}=${case_${text}_FILE}")
    elseif(DEFINED case_${text} OR text MATCHES "PUT$"
           OR (text STREQUAL "ERROR" AND NOT case_IGNORE_ERROR))
      file(WRITE "${folder}/${text}" "${case_${text}}")
      list(APPEND files "-D${text}=${folder}/${text}")
    endif()
  endforeach()
  if(NOT DEFINED case_STATUS)
    set(case_STATUS 0)
  endif()
  foreach(limit IN LISTS case_LIMITS)
    list(PREPEND case_COMMAND sh -c "ulimit ${limit} && exec \"$@\"" sh)
  endforeach()

  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" "-DCOMMAND=${case_COMMAND}"
    "-DWORK=${folder}/run" ${files} -DSTATUS=${case_STATUS}
    -P "${CMAKE_CURRENT_SOURCE_DIR}/diff.cmake")
  set_tests_properties(${name} PROPERTIES
    FIXTURES_REQUIRED "${case_NEEDS}" LABELS "${case_LABELS}")
  if(NOT "slow" IN_LIST case_LABELS)
    set_tests_properties(${name} PROPERTIES TIMEOUT 60)
  endif()
  if(case_LIMITS AND CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set_tests_properties(${name} PROPERTIES DISABLED TRUE)
  endif()
endfunction()

# add_step(NAME SCRIPT [-Dname=value...]) adds a test that cases can NEED.
function(add_step name script)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" ${ARGN}
    -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
  set_tests_properties(${name} PROPERTIES FIXTURES_SETUP ${name})
endfunction()
