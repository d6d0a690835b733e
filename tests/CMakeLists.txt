set(GOLYGONS_SOLUTION "" CACHE FILEPATH "Another program for data/golygons")
set(BETSY_SOLUTION "" CACHE FILEPATH "Another program for data/betsy")

set(data "${PROJECT_SOURCE_DIR}/data")
set(golygons "$<TARGET_FILE:golygons>")
set(betsy "$<TARGET_FILE:betsy>")

foreach(helper golygons_oracle betsy_oracle random_cities)
  add_executable(${helper} ${helper}.cpp)
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(type_at type_at.cpp)
  add_executable(benchmark benchmark.cpp)
  set(benchmark_files "${CMAKE_CURRENT_BINARY_DIR}/benchmark-files")
  file(MAKE_DIRECTORY "${benchmark_files}")
  target_compile_definitions(benchmark PRIVATE
    BUILD_DIR="$<TARGET_FILE_DIR:betsy>" WORK_DIR="${benchmark_files}")
endif()

include(add_case.cmake)
include(cases/answers.cmake)
include(cases/input.cmake)
include(cases/command_line.cmake)
include(cases/submission.cmake)
include(cases/diff_can_fail.cmake)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(cases/system.cmake)
endif()
