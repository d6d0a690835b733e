# Prints the file TABLES, with each <PROBLEM SIZE CUTS> in it counted afresh by
# the command `golygons_probe` or `betsy_probe`.
cmake_minimum_required(VERSION 3.20)

file(READ "${TABLES}" tables)
while(tables MATCHES "<([a-z]+) ([0-9]+) ([0-9]+)>")
  set(gap "${CMAKE_MATCH_0}")
  set(input_golygons "1 ${CMAKE_MATCH_2} 0")
  set(input_betsy "${CMAKE_MATCH_2}")
  set(ENV{PROBE_CUTS} ${CMAKE_MATCH_3})
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${input_${CMAKE_MATCH_1}}"
    COMMAND ${${CMAKE_MATCH_1}_probe} OUTPUT_QUIET ERROR_VARIABLE said
    COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "[0-9]+" nodes "${said}")
  while(nodes MATCHES "^([0-9]+)([0-9][0-9][0-9].*)")
    set(nodes "${CMAKE_MATCH_1},${CMAKE_MATCH_2}")
  endwhile()
  string(REPLACE "${gap}" "${nodes}" tables "${tables}")
endwhile()
execute_process(COMMAND "${CMAKE_COMMAND}" -E echo_append "${tables}")
