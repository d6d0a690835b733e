# The options that choose a guest, and say how it is graded: GOLYGONS_SOLUTION,
# BETSY_SOLUTION, TIME_LIMIT and CMake's own CMAKE_CXX_FLAGS.
#
# When project() finds a changed compiler, CMake finishes that pass, empties the
# cache, and configures again in the same process, unless there was an error. So
# the options cross in the environment. This file comes before project(), so
# that a bad limit or a bad compiler stops CMake while the cache holds them.

set(kept_entries GOLYGONS_SOLUTION GOLYGONS_SOLUTION_FOLDER
  BETSY_SOLUTION BETSY_SOLUTION_FOLDER TIME_LIMIT CMAKE_CXX_FLAGS)

function(keep_options)
  foreach(entry IN LISTS kept_entries)
    get_property(type CACHE ${entry} PROPERTY TYPE)
    set(ENV{KEPT_TYPE_${entry}} "${type}")
    set(ENV{KEPT_VALUE_${entry}} "$CACHE{${entry}}")
  endforeach()
endfunction()

function(restore_options)
  foreach(entry IN LISTS kept_entries)
    set(type "$ENV{KEPT_TYPE_${entry}}")
    if(type)  # the value may be empty
      set(${entry} "$ENV{KEPT_VALUE_${entry}}" CACHE ${type} "")
    endif()
  endforeach()
endfunction()

# The folder that cmake was started in. CMake has no variable for it, but it
# resolves an untyped cache entry against that folder when it becomes a PATH.
function(starting_folder result)
  set(starting_folder . CACHE INTERNAL "")
  set_property(CACHE starting_folder PROPERTY TYPE UNINITIALIZED)
  set(starting_folder "" CACHE PATH "")
  set(${result} "$CACHE{starting_folder}" PARENT_SCOPE)
  unset(starting_folder CACHE)
endfunction()

# declare_option(OPTION HELP) also keeps OPTION_FOLDER: where cmake was started
# when the option was last given. Its relative paths start there.
function(declare_option option help)
  # Each -D, typed or not, puts CMake's own help text in place of ours.
  get_property(last_help CACHE ${option} PROPERTY HELPSTRING)
  if(last_help MATCHES "^No help" OR NOT DEFINED ${option}_FOLDER)
    starting_folder(folder)
    set(${option}_FOLDER "${folder}" CACHE INTERNAL "")
  endif()
  set(${option} "" CACHE STRING "")
  set_property(CACHE ${option} PROPERTY HELPSTRING "${help}")
endfunction()

restore_options()
declare_option(GOLYGONS_SOLUTION
  "A program, command or source file for data/golygons")
declare_option(BETSY_SOLUTION
  "A program, command or source file for data/betsy")
set(TIME_LIMIT "" CACHE STRING "Seconds for a case, in place of the judge's")
if(NOT TIME_LIMIT STREQUAL "")
  if(NOT TIME_LIMIT MATCHES "^[0-9]*\\.?[0-9]+$" OR NOT TIME_LIMIT GREATER 0)
    message(FATAL_ERROR
      "TIME_LIMIT must be a number of seconds above 0, not \"${TIME_LIMIT}\".")
  endif()
endif()
keep_options()
