# Right answers: the pairs in data/, and the naive oracles.

foreach(problem golygons betsy)
  string(TOUPPER ${problem}_SOLUTION solution)
  if(${solution})
    set(program "${${solution}}" IGNORE_ERROR)
  else()
    set(program "${${problem}}")
  endif()
  file(GLOB inputs CONFIGURE_DEPENDS "${data}/${problem}/*.in")
  foreach(input IN LISTS inputs)
    get_filename_component(name "${input}" NAME_WLE)
    add_case("${problem}/${name}" COMMAND ${program}
      INPUT_FILE "${input}" OUTPUT_FILE "${data}/${problem}/${name}.out")
  endforeach()
endforeach()

# Each method gives the published count, and so the other's.
foreach(size RANGE 1 8)
  file(GLOB expected "${data}/betsy/*size-0${size}.out")
  foreach(method search frontier)
    add_case(methods/${method}-${size} COMMAND "${betsy}" --method=${method}
      INPUT "${size}\n" OUTPUT_FILE "${expected}")
  endforeach()
endforeach()

foreach(size 17 18)
  set(progress "")
  foreach(row RANGE 1 ${size})
    string(APPEND progress "betsy: row ${row} of ${size}\n")
  endforeach()
  set(pair "${data}/betsy-slow/size-${size}")
  add_case(slow/betsy-${size} COMMAND "${betsy}" LABELS slow
    INPUT_FILE "${pair}.in" OUTPUT_FILE "${pair}.out" ERROR "${progress}")
endforeach()

# The input is either INPUT text, or RANDOM with arguments for random_cities.
function(add_oracle_case problem name source value)
  set(test oracle/${problem}-${name})
  set(pair "${CMAKE_CURRENT_BINARY_DIR}/${problem}-${name}")
  set(settings "-DPAIR=${pair}" "-DORACLE=$<TARGET_FILE:${problem}_oracle>")
  if(source STREQUAL "RANDOM")
    list(APPEND settings
      "-DGENERATOR=$<TARGET_FILE:random_cities>" "-DARGUMENTS=${value}")
  else()
    file(WRITE "${pair}.in" "${value}")
  endif()
  add_step(${test}-ask ask_oracle.cmake ${settings})
  add_case(${test} COMMAND "${${problem}}" NEEDS ${test}-ask
    INPUT_FILE "${pair}.in" OUTPUT_FILE "${pair}.out")
endfunction()

add_oracle_case(golygons short RANDOM "1 2000 3 6 7 7 7 8 8 8 9")
add_oracle_case(golygons judge RANDOM "2 300 7 8 12 15 15 16 16")
add_oracle_case(golygons long RANDOM "3 4 23 24")
add_oracle_case(golygons empty-21-to-24 INPUT "4 21 0 22 0 23 0 24 0\n")
foreach(size RANGE 1 6)
  add_oracle_case(betsy ${size} INPUT "${size}\n")
endforeach()
