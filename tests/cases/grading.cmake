# The README's command for a student's solution, in a build folder of its own.

if(CMAKE_HOST_UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME slow/grading COMMAND "${CMAKE_COMMAND}"
    "-DPROJECT=${PROJECT_SOURCE_DIR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    "-DGENERATOR=${CMAKE_GENERATOR}" "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/grading"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/student.cmake")
  set_property(TEST slow/grading PROPERTY LABELS slow)
endif()
