include(harness/common.cmake)
include(harness/add_case.cmake)
include(harness/steps.cmake)
include(harness/pairs.cmake)
include(harness/guest.cmake)
include(harness/refusals.cmake)

# The programs that grading needs, which ctest builds by itself.
foreach(source harness/judge oracles/golygons_oracle oracles/betsy_oracle
        oracles/random_cities)
  get_filename_component(helper ${source} NAME)
  add_program(${helper} ${source}.cpp)
  add_build_step(${helper})
endforeach()
command_for(judge judge)

if(UNIX)  # Cygwin and MSYS too, whose headers hide kill under -std=c++11
  add_program(runner harness/runner.cpp)
  set_property(TARGET runner PROPERTY CXX_EXTENSIONS ON)
  add_dependencies(judge runner)
  command_for(runner runner)
endif()

add_program(wrong_golygons wrong_golygons.cpp)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(on_linux TRUE)
  add_program(feed harness/feed.cpp)
  set(feed "$<TARGET_FILE:feed>")

  add_program(second_thread harness/second_thread.cpp)
  target_link_libraries(second_thread PRIVATE -pthread)
  set(second_thread "$<TARGET_FILE:second_thread>")

  add_program(benchmark benchmark.cpp)
  add_dependencies(benchmark runner)
  set(benchmark_files "${CMAKE_CURRENT_BINARY_DIR}/benchmark-files")
  file(MAKE_DIRECTORY "${benchmark_files}")
  # As options, since CMake drops a definition that has a # in it.
  target_compile_options(benchmark PRIVATE
    -DRUNNER="$<TARGET_FILE:runner>"
    -DBUILD_DIR="$<TARGET_FILE_DIR:betsy>"
    -DWORK_DIR="${benchmark_files}")
endif()

# The probes are built when they are needed, so that someone who takes a cut out
# of a source to study it can still build the project.
foreach(problem golygons betsy)
  set(source "${PROJECT_SOURCE_DIR}/src/${problem}.cpp")
  set(copy "${CMAKE_CURRENT_BINARY_DIR}/${problem}_probe.cpp")
  add_custom_command(OUTPUT "${copy}" VERBATIM
    DEPENDS "${source}" pruning/make_probe.cmake harness/common.cmake
    COMMAND "${CMAKE_COMMAND}"
      -DPROBLEM=${problem} "-DSOURCE=${source}" "-DCOPY=${copy}"
      -P "${CMAKE_CURRENT_SOURCE_DIR}/pruning/make_probe.cmake")
  add_program(${problem}_probe EXCLUDE_FROM_ALL "${copy}")
  target_include_directories(${problem}_probe PRIVATE pruning)
  add_build_step(${problem}_probe)
  command_for(${problem}_probe ${problem}_probe)
endforeach()

command_for(golygons_oracle golygons_oracle)
add_custom_target(tables VERBATIM
  DEPENDS golygons_probe betsy_probe golygons_oracle
  COMMAND "${CMAKE_COMMAND}" "-DPROJECT_SOURCE_DIR=${PROJECT_SOURCE_DIR}"
    "-DGOLYGONS_ORACLE=${golygons_oracle}"
    "-DGOLYGONS_PROBE=${golygons_probe}" "-DBETSY_PROBE=${betsy_probe}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/pruning/print_tables.cmake")

# What the files of cases share, besides the commands above.
set(data "${PROJECT_SOURCE_DIR}/data")
command_for(golygons golygons)
command_for(betsy betsy)
set(run_golygons_probe NEEDS build/golygons_probe COMMAND ${golygons_probe})
set(run_betsy_probe NEEDS build/betsy_probe COMMAND ${betsy_probe})
file(READ "${data}/golygons/sample.in" golygons_sample)
file(READ "${data}/golygons/sample.out" golygons_answer)
set(betsy_sample "3\n")
set(betsy_answer "2\n")
# The sample's first city, with a second one announced, and its answer.
set(first_city "2\n8\n2\n-2 0\n6 -2\n")
set(first_answer "wsenenws\nFound 1 golygon(s).\n\n")
set(check_counts "; check each number of blocks and the number of cities, \
as an answer above may be wrong")
set(oracle_finds_text
  "text follows the last city; check the counts, or delete the text")
set(oracle_finds_no_integer "a word is not a 64-bit integer; write numbers in \
plain ASCII, with blanks between them and no byte-order mark")
string(ASCII 239 187 191 bom)
string(ASCII 194 160 no_break_space)
set(crlf "\r\n")
if(CMAKE_HOST_WIN32)
  set(crlf "\n")  # file(WRITE) adds the CR there
endif()

# As a function, this gives each file's variables a scope of their own.
function(include_cases file)
  include(cases/${file}.cmake)
endfunction()

set(subjects answers bad_input command_line guests input oracles pruning
  submission verdicts wrong_counts)
if(on_linux)
  list(APPEND subjects benchmark endings grading memory one_input streams)
endif()
foreach(subject IN LISTS subjects)
  include_cases(${subject})
endforeach()

# Tests match what CMake prints, so it must put no colour codes in. Either of
# these variables turns colour on, and GNU make sets the second in a terminal.
get_property(all_tests DIRECTORY PROPERTY TESTS)
set_property(TEST ${all_tests} APPEND
  PROPERTY ENVIRONMENT CLICOLOR_FORCE= MAKE_TERMOUT=)
