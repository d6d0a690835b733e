# Turns GOLYGONS_SOLUTION or BETSY_SOLUTION into a command.

# The folder that cmake was started in. CMake has no variable for it, but it
# resolves an untyped cache entry against that folder when it becomes a PATH.
function(starting_folder result)
  set(starting_folder . CACHE INTERNAL "")
  set_property(CACHE starting_folder PROPERTY TYPE UNINITIALIZED)
  set(starting_folder "" CACHE PATH "")
  set(${result} "$CACHE{starting_folder}" PARENT_SCOPE)
  unset(starting_folder CACHE)
endfunction()

# Splits an option's value into words, and makes each path absolute, since cases
# run in folders of their own. A path that does not exist is an error.
function(resolve_command result option)
  set(value "${${option}}")
  get_filename_component(whole "${value}" ABSOLUTE BASE_DIR "${${option}_FOLDER}")
  if(EXISTS "${whole}" OR value MATCHES ";")  # one path, or already a list
    set(words "${value}")
  else()
    separate_arguments(words NATIVE_COMMAND "${value}")
  endif()

  set(command "")
  foreach(word IN LISTS words)
    get_filename_component(path "${word}" ABSOLUTE BASE_DIR "${${option}_FOLDER}")
    if(command STREQUAL "")
      if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
        get_filename_component(path "${word}" PROGRAM)  # looks on the PATH
      endif()
      if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
        message(FATAL_ERROR "${option}=${value}\nThere is no file or program \"${word}\".")
      endif()
    elseif(NOT EXISTS "${path}")
      # An option, a class path, a class name or code after -c is no path.
      if(word MATCHES "[/\\]|\\.(py|jar|js|rb|pl|sh)$"
         AND NOT word MATCHES "^-|..:|[*$]" AND NOT command MATCHES ";-c$")
        message(FATAL_ERROR "${option}=${value}\nThere is no file \"${word}\".")
      endif()
      set(path "${word}")
    endif()
    list(APPEND command "${path}")
  endforeach()
  set(${result} "${command}" PARENT_SCOPE)
endfunction()

# guest_option(OPTION HELP) declares the option, and remembers the folder that
# its relative paths start from. A value just given with -D has no type yet.
function(guest_option option help)
  get_property(type CACHE ${option} PROPERTY TYPE)
  if(type STREQUAL "UNINITIALIZED" OR NOT DEFINED ${option}_FOLDER)
    starting_folder(folder)
    set(${option}_FOLDER "${folder}" CACHE INTERNAL "")
  endif()
  set(${option} "" CACHE STRING "${help}")
endfunction()

# guest_program(RESULT OPTION) gives add_case's options for running it.
function(guest_program result option)
  resolve_command(command ${option})
  if(command MATCHES "^[^;]*\\.(cpp|cc|cxx)$")
    if(MSVC)
      message(FATAL_ERROR "${option}: the grader's flags need GCC or Clang. "
        "Compile the source, and give the program.")
    endif()
    string(TOLOWER ${option} name)
    submit(program ${name} "${command}" -DGUEST=ON)
  else()
    set(program COMMAND ${command})
  endif()
  set(${result} GUEST ${program} PARENT_SCOPE)
endfunction()
