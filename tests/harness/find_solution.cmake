# find_solution(OPTION VALUE FOLDER PATH) reads the VALUE of GOLYGONS_SOLUTION or
# BETSY_SOLUTION, as given in FOLDER with that PATH. It runs again for each test,
# since a program may be built after configuring. It sets:
#
#   command    the words, with absolute paths: a case runs in a folder of its own
#   solution   the same, as a report names it
#   language   c or c++, if the command is one source file
#   missing    a message, if a file is not there
function(find_solution option value folder search_path)
  get_filename_component(whole "${value}" ABSOLUTE BASE_DIR "${folder}")
  string(REGEX REPLACE "'[^']*'|\"[^\"]*\"" "" unquoted "${value}")
  set(words "${value}")
  if(NOT EXISTS "${whole}" AND NOT unquoted MATCHES ";")  # not one path, nor a list
    separate_arguments(words NATIVE_COMMAND "${value}")
  endif()

  set(command "")
  set(missing "")
  foreach(word IN LISTS words)
    get_filename_component(path "${word}" ABSOLUTE BASE_DIR "${folder}")
    if(command STREQUAL "" AND (NOT EXISTS "${path}" OR IS_DIRECTORY "${path}"))
      set(own_path "$ENV{PATH}")
      set(ENV{PATH} "${search_path}")
      get_filename_component(path "${word}" PROGRAM)
      set(ENV{PATH} "${own_path}")
      if(NOT path)
        set(command "${whole}")
        set(missing "${option}=${value}\nThere is no file or program \"${word}\".")
        break()
      endif()
    elseif(NOT EXISTS "${path}")
      # An option, a class path or the code after -c can end as a script does.
      if(word MATCHES "\\.(py|jar|js|rb|pl|sh)$"
         AND NOT word MATCHES "^-|..:|[*$]" AND NOT command MATCHES ";-c;$")
        set(missing "${option}=${value}\nThere is no file \"${word}\".")
      endif()
      string(REPLACE ";" "\\;" path "${word}")
    endif()
    string(APPEND command "${path};")
  endforeach()
  string(REGEX REPLACE ";$" "" command "${command}")

  set(language "")
  if(command MATCHES "^[^;]*\\.c$")
    set(language c)
  elseif(command MATCHES "^[^;]*\\.(C|[cC]([pP][pP]|[xX][xX]|[cC]|\\+\\+))$")
    set(language c++)
  endif()
  list(JOIN command " " solution)
  foreach(result command solution language missing)
    set(${result} "${${result}}" PARENT_SCOPE)
  endforeach()
endfunction()
