# A student at work, from a fresh checkout. The scripts are in ../grading.

if(CMAKE_CROSSCOMPILING)
  return()
endif()

# student.cmake copies these folders into the build. If one of them holds the
# build, the copy copies itself over and over.
file(REAL_PATH "${PROJECT_SOURCE_DIR}" project)
file(REAL_PATH "${CMAKE_CURRENT_BINARY_DIR}" build)
file(RELATIVE_PATH build_in_project "${project}" "${build}")
set(copies_itself FALSE)
if(build_in_project MATCHES "^(src|tests|data)(/|$)")
  set(copies_itself TRUE)
  file(APPEND "${prelude}" "message(NOTICE \"slow/grading is skipped here: "
    "it would copy ${CMAKE_MATCH_1}/ into itself. Use -B build to run it.\")\n")
endif()

compiler_command(compiler)
foreach(script readme sources commands options shared_processor signals edits
        compilers changed_compiler late_compiler cygwin sanitizers)
  set(name slow/grading/${script})
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}"
    "-DPROJECT=${PROJECT_SOURCE_DIR}"
    "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/grading/${script}"
    "-DCOMPILER=${compiler}" "-DGENERATOR=${CMAKE_GENERATOR}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/grading/${script}.cmake")
  set_tests_properties(${name} PROPERTIES LABELS slow DISABLED ${copies_itself})
endforeach()
set_property(TEST slow/grading/sanitizers
  PROPERTY SKIP_REGULAR_EXPRESSION "Skipped: the sanitizers")
