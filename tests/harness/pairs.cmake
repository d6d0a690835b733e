# A pair is an input and its right output, NAME.in and NAME.out. Each function
# here gives add_case's options for one.

# pair_options(RESULT PROBLEM PATH) takes the pair's path without an ending.
function(pair_options result problem path)
  set(options INPUT_FILE "${path}.in" OUTPUT_FILE "${path}.out")
  if(problem STREQUAL "golygons")
    list(APPEND options CITIES)
  endif()
  set(${result} ${options} PARENT_SCOPE)
endfunction()

# saved_pair(RESULT PROBLEM NAME) takes a pair from data/PROBLEM.
function(saved_pair result problem name)
  pair_options(options ${problem}
    "${PROJECT_SOURCE_DIR}/data/${problem}/${name}")
  set(${result} ${options} PARENT_SCOPE)
endfunction()

# published_count(RESULT N) takes a board and the OEIS's count for it from data.
function(published_count result size)
  set(digits ${size})
  if(size LESS 10)
    set(digits 0${size})
  endif()
  foreach(prefix betsy/size betsy/beyond-judge-size betsy-slow/size)
    set(path "${PROJECT_SOURCE_DIR}/data/${prefix}-${digits}")
    if(EXISTS "${path}.out")
      pair_options(options betsy "${path}")
      set(${result} ${options} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "data has no published count for N = ${size}.")
endfunction()

# ask_oracle(RESULT PROBLEM NAME INPUT text [LABELS slow])
# ask_oracle(RESULT PROBLEM NAME RANDOM "SEED CITIES LENGTH..." [LABELS slow])
# adds a step that makes the pair. Cases that give the same NAME share it.
function(ask_oracle result problem name)
  cmake_parse_arguments(PARSE_ARGV 3 ask "" "INPUT;RANDOM" "LABELS")
  set(step ask/${problem}-${name})
  set(path "${CMAKE_CURRENT_BINARY_DIR}/pairs/${problem}-${name}")
  pair_options(options ${problem} "${path}")
  set(${result} ${options} NEEDS ${step} PARENT_SCOPE)
  if(TEST ${step})
    return()
  endif()

  as_one_argument(emulator ${CMAKE_CROSSCOMPILING_EMULATOR})
  set(settings "-DPAIR=${path}" "-DEMULATOR=${emulator}"
    "-DORACLE=$<TARGET_FILE:${problem}_oracle>")
  set(needs build/${problem}_oracle)
  if(DEFINED ask_RANDOM)
    list(APPEND settings "-DGENERATOR=$<TARGET_FILE:random_cities>"
      "-DARGUMENTS=${ask_RANDOM}")
    list(APPEND needs build/random_cities)
  else()
    file(WRITE "${path}.in" "${ask_INPUT}")
  endif()
  add_step(${step} ${settings}
    -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ask_oracle.cmake")
  set_tests_properties(${step} PROPERTIES
    FIXTURES_REQUIRED "${needs}" LABELS "${ask_LABELS}")
endfunction()
