# Runs a case's program, for run_case.cmake, whose settings and variables these
# functions read. run_in(FOLDER) keeps a run's files in that folder, and sets:
#
#   run_folder      where the program ran
#   written         the names of the files that it left there
#   stdout, stderr  the files that hold its streams
#   ending          a word for how the run ended; runner.cpp lists them
#   status          the exit status, or CMake's words for a signal or exception
#   cause           why the system refused the program, if it did
#
# Only the runner sets processor_seconds and clock_seconds, and caps files.

function(run_with_runner)
  execute_process(
    COMMAND ${RUNNER} "${stdout}" ${SECONDS} -f ${cap_kib} ${LIMITS} ${COMMAND}
    WORKING_DIRECTORY "${run_folder}"
    INPUT_FILE "${INPUT}" OUTPUT_VARIABLE line ERROR_FILE "${stderr}"
    RESULT_VARIABLE status)
  set(seconds "([0-9]+\\.[0-9][0-9][0-9])[0-9]*")  # keeps three decimals
  if(NOT line MATCHES "^([a-z]+) ${seconds} ${seconds} [0-9]+ ?([^\n]*)")
    message(FATAL_ERROR "The runner failed: ${status}. See ${stderr}")
  endif()
  set(ending ${CMAKE_MATCH_1} PARENT_SCOPE)
  set(processor_seconds ${CMAKE_MATCH_2} PARENT_SCOPE)
  set(clock_seconds ${CMAKE_MATCH_3} PARENT_SCOPE)
  set(cause "${CMAKE_MATCH_4}" PARENT_SCOPE)
  set(status "${status}" PARENT_SCOPE)
endfunction()

# name_ending(RESULT STATUS) does the runner's naming, from CMake's words.
function(name_ending result status)
  # How Windows, POSIX and libuv say that a program did not start. On Windows,
  # CMake 3.28 to 4.3 say only "unknown error" of a file that is no program.
  set(refusal "cannot find|denied|not a valid|such file|format|unknown error")
  if(status MATCHES "timeout")
    set(${result} stopped PARENT_SCOPE)
  elseif(status MATCHES "${refusal}")
    set(${result} refused PARENT_SCOPE)
  else()
    set(${result} finished PARENT_SCOPE)
  endif()
endfunction()

function(run_with_cmake)
  set(timeout "")
  if(SECONDS)
    set(timeout TIMEOUT ${SECONDS})
  endif()
  execute_process(COMMAND ${COMMAND} ${timeout}
    WORKING_DIRECTORY "${run_folder}"
    INPUT_FILE "${INPUT}" OUTPUT_FILE "${stdout}" ERROR_FILE "${stderr}"
    RESULT_VARIABLE status)
  name_ending(ending "${status}")
  set(ending ${ending} PARENT_SCOPE)
  set(cause "${status}" PARENT_SCOPE)
  set(status "${status}" PARENT_SCOPE)
endfunction()

function(prepare_run_folder)
  file(REMOVE_RECURSE "${run_folder}")
  file(MAKE_DIRECTORY "${run_folder}")
  if(BETSY_IN)
    configure_file("${BETSY_IN}" "${run_folder}/betsy.in" COPYONLY
      NO_SOURCE_PERMISSIONS)  # std::fstream opens it for writing too
  endif()
endfunction()

function(run_in folder)
  set(run_folder "${folder}/run")
  set(stdout "${folder}/stdout")
  set(stderr "${folder}/stderr")
  prepare_run_folder()
  if(RUNNER)
    run_with_runner()
  else()
    file(REMOVE_RECURSE "${run_folder}-2" "${stdout}-2" "${stderr}-2")
    run_with_cmake()
    # A virus scanner can hold up a new program's first start, so a stopped run
    # gets a second try. CMake's own limit may leave the first one running, so
    # the second has a folder and files of its own, until the case next runs.
    if(ending STREQUAL "stopped")
      foreach(path run_folder stdout stderr)
        file(REMOVE_RECURSE "${${path}}")
        string(APPEND ${path} "-2")
      endforeach()
      prepare_run_folder()
      run_with_cmake()
    endif()
  endif()

  files_in(written "${run_folder}")
  if(BETSY_IN)
    list(REMOVE_ITEM written betsy.in)
  endif()
  foreach(result run_folder written stdout stderr ending status cause
          processor_seconds clock_seconds)
    set(${result} "${${result}}" PARENT_SCOPE)
  endforeach()
endfunction()
