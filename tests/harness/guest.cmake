# Turns the options in options.cmake into a guest, and the terms of its grading.

# time_limit(RESULT PROBLEM NAME) gives a guest's seconds for a case.
function(time_limit result problem name)
  if(NOT TIME_LIMIT STREQUAL "")
    set(seconds ${TIME_LIMIT})
  elseif(problem STREQUAL "golygons")
    set(seconds 3)
  else()
    set(seconds 1)
  endif()
  set(least_beyond_judge 60)
  if(name MATCHES "beyond" AND seconds LESS least_beyond_judge)
    set(seconds ${least_beyond_judge})
  endif()
  set(${result} ${seconds} PARENT_SCOPE)
endfunction()

# options_in_force(RESULT) spells out the flags and the limit, if they are set.
# They stay in the cache from one solution to the next, and can turn a verdict.
function(options_in_force result)
  set(text "")
  string(STRIP "${CMAKE_CXX_FLAGS}" flags)
  if(NOT flags STREQUAL "" AND NOT MSVC)  # there, no guest is compiled
    string(APPEND text " \"-DCMAKE_CXX_FLAGS=${flags}\"")
  endif()
  if(NOT TIME_LIMIT STREQUAL "")
    string(APPEND text " \"-DTIME_LIMIT=${TIME_LIMIT}\"")
  endif()
  string(STRIP "${text}" text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# write_choice(FILE OPTION VALUE FOLDER) writes a script that calls
# find_solution. It carries the value to the tests, where a list would split it.
function(write_choice file option value folder)
  file(WRITE "${file}"
    "include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/find_solution.cmake]==])\n"
    "find_solution(${option} [==[${value}]==]\n"
    "  [==[${folder}]==] [==[$ENV{PATH}]==])\n")
endfunction()

# submit_guest(RESULT NAME CHOICE) gives add_case's options for the guest that
# the script CHOICE finds.
function(submit_guest result name choice)
  options_in_force(options)
  submit(program ${name} "-DCHOICE=${choice}" "-DOPTIONS=${options}")
  set(${result} ${program} GUEST CHOICE "${choice}" PARENT_SCOPE)
endfunction()

# choose_program(RESULT PROBLEM) gives add_case's options for running what the
# problem's option names, or else our own program.
function(choose_program result problem)
  string(TOUPPER ${problem}_SOLUTION option)
  if(${option})
    set(choice "${CMAKE_CURRENT_BINARY_DIR}/${problem}_choice.cmake")
    write_choice("${choice}" ${option} "${${option}}" "${${option}_FOLDER}")
    include("${choice}")  # sets what find_solution.cmake describes
    if(language AND MSVC)
      message(FATAL_ERROR "${option}: the grader's flags need GCC or Clang. "
        "Compile the source, and give the program.")
    elseif(missing)
      message(WARNING "${missing} Its cases fail until there is.")
    endif()
    submit_guest(program ${problem}_solution "${choice}")
  else()
    set(solution "our own program, src/${problem}.cpp")
    set(program COMMAND ${${problem}})
  endif()
  message(STATUS "The ${problem}/ tests grade ${solution}")

  options_in_force(options)
  if(NOT options STREQUAL "")
    message(STATUS "  with these options, until they are cleared: ${options}")
    list(APPEND program OPTIONS "${options}")
  endif()
  set(${result} ${program} PARENT_SCOPE)
endfunction()
