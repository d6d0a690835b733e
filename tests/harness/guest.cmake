# The options GOLYGONS_SOLUTION and BETSY_SOLUTION, which choose a guest.

# The folder that cmake was started in. CMake has no variable for it, but it
# resolves an untyped cache entry against that folder when it becomes a PATH.
function(starting_folder result)
  set(starting_folder . CACHE INTERNAL "")
  set_property(CACHE starting_folder PROPERTY TYPE UNINITIALIZED)
  set(starting_folder "" CACHE PATH "")
  set(${result} "$CACHE{starting_folder}" PARENT_SCOPE)
  unset(starting_folder CACHE)
endfunction()

# choose_program(RESULT PROBLEM) declares the problem's option, and gives
# add_case's options for running what it names, or else our own program.
function(choose_program result problem)
  string(TOUPPER ${problem}_SOLUTION option)
  # Each -D, typed or not, puts CMake's own help text in place of ours.
  get_property(help CACHE ${option} PROPERTY HELPSTRING)
  if(help MATCHES "^No help" OR NOT DEFINED ${option}_FOLDER)
    starting_folder(folder)
    set(${option}_FOLDER "${folder}" CACHE INTERNAL "")
  endif()
  set(${option} "" CACHE STRING "")
  set_property(CACHE ${option} PROPERTY HELPSTRING
    "A program, command or source file for data/${problem}")

  set(solution "our own program, src/${problem}.cpp")
  set(program COMMAND ${${problem}})
  if(${option})
    # A file carries the value to the tests, where a list would split it.
    set(choice "${CMAKE_CURRENT_BINARY_DIR}/${problem}_choice.cmake")
    file(WRITE "${choice}"
      "include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/find_solution.cmake]==])
      find_solution(${option} [==[${${option}}]==]
        [==[${${option}_FOLDER}]==] [==[$ENV{PATH}]==])\n")
    include("${choice}")
    if(language AND MSVC)
      message(FATAL_ERROR "${option}: the grader's flags need GCC or Clang. "
        "Compile the source, and give the program.")
    elseif(missing)
      message(WARNING "${missing} Its cases fail until there is.")
    endif()
    submit(program ${problem}_solution "-DCHOICE=${choice}")
    list(APPEND program GUEST CHOICE "${choice}")
  endif()
  message(STATUS "The ${problem}/ tests grade ${solution}")
  set(${result} ${program} PARENT_SCOPE)
endfunction()
