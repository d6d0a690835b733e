# Reads the value of GOLYGONS_SOLUTION or BETSY_SOLUTION.

# split_words(RESULT VALUE FOLDER) splits a command as a shell does. One path,
# even with spaces in it, stays as it is, and so does a CMake list.
function(split_words result value folder)
  get_filename_component(path "${value}" ABSOLUTE BASE_DIR "${folder}")
  string(REGEX REPLACE "'[^']*'|\"[^\"]*\"" "" outside_quotes "${value}")
  if(EXISTS "${path}" OR outside_quotes MATCHES ";")
    set(words "${value}")
  else()
    separate_arguments(words NATIVE_COMMAND "${value}")
  endif()
  set(${result} "${words}" PARENT_SCOPE)
endfunction()

# find_first_word(RESULT WORD FOLDER PATH) looks in the folder, and then along
# the PATH. The result is empty if there is no such file.
function(find_first_word result word folder search_path)
  get_filename_component(path "${word}" ABSOLUTE BASE_DIR "${folder}")
  if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
    set(own_path "$ENV{PATH}")
    set(ENV{PATH} "${search_path}")
    get_filename_component(path "${word}" PROGRAM)
    set(ENV{PATH} "${own_path}")
  endif()
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# names_a_script(RESULT WORD PREVIOUS_WORD) says if an argument must be a file.
function(names_a_script result word previous_word)
  set(${result} FALSE PARENT_SCOPE)
  # These can end as a script's name does, and be none.
  set(option "^-")
  set(class_path "..:")  # a drive's colon has only one letter before it
  set(pattern_or_variable "[*$]")
  if(word MATCHES "${option}|${class_path}|${pattern_or_variable}"
     OR previous_word STREQUAL "-c")
    return()
  endif()
  if(word MATCHES "\\.(py|jar|js|rb|pl|sh)$")
    set(${result} TRUE PARENT_SCOPE)
  endif()
endfunction()

# find_class(RESULT WORDS) gives the index of a Java class's name, or -1. That
# is the first word after a class path that is no option, and no option's value.
# A jar, a module or a source may be run in its place. Only Java's command
# counts: jshell takes a class path too, and then a file.
function(find_class result words)
  set(${result} -1 PARENT_SCOPE)
  set(class_path "-cp|-classpath|--class-path")
  set(takes_a_value "${class_path}|-p|--(upgrade-)?module-path|\
--(add|limit|patch)-[a-z]+|--enable-native-access")
  set(runs_no_class "-jar|--source(=.*)?|--module=.*")

  set(after_java FALSE)
  set(after_class_path FALSE)
  set(previous_word "")
  set(index 0)
  foreach(word IN LISTS words)
    if(NOT after_java)
      get_filename_component(name "${word}" NAME)
      if(name MATCHES "^java")
        set(after_java TRUE)
      endif()
    elseif(word MATCHES "^(${runs_no_class})$")
      return()
    elseif(word MATCHES "^(${class_path})(=|$)")
      set(after_class_path TRUE)
    elseif(after_class_path AND NOT word MATCHES "^-"
           AND NOT previous_word MATCHES "^(${takes_a_value})$")
      if(NOT word MATCHES "\\.java$")
        set(${result} ${index} PARENT_SCOPE)
      endif()
      return()
    endif()
    set(previous_word "${word}")
    math(EXPR index "${index} + 1")
  endforeach()
endfunction()

# language_of(RESULT COMMAND) gives c or c++ for one source file, or nothing.
function(language_of result command)
  string(TOLOWER "${command}" lower_case)
  if(command MATCHES ";")
    set(${result} "" PARENT_SCOPE)
  elseif(command MATCHES "\\.c$")  # but a capital .C is C++
    set(${result} c PARENT_SCOPE)
  elseif(lower_case MATCHES "\\.(c|cc|cpp|cxx|c\\+\\+)$")
    set(${result} c++ PARENT_SCOPE)
  else()
    set(${result} "" PARENT_SCOPE)
  endif()
endfunction()

# find_solution(OPTION VALUE FOLDER PATH) reads the VALUE of an option, as given
# in FOLDER with that PATH. It runs again for each test, since a program may be
# built after configuring. It sets:
#
#   command    the words, with absolute paths: a case runs in its own folder.
#              A Java class's name stays as typed, even if a file has it too.
#   solution   the same, as a report names it
#   language   c or c++, if the command is one source file
#   missing    a message, if a file is not there
function(find_solution option value folder search_path)
  split_words(words "${value}" "${folder}")
  find_class(class_index "${words}")
  set(command "")
  set(missing "")
  set(previous_word "")
  set(index 0)
  foreach(word IN LISTS words)
    get_filename_component(path "${word}" ABSOLUTE BASE_DIR "${folder}")
    if(command STREQUAL "")
      find_first_word(command "${word}" "${folder}" "${search_path}")
      if(NOT command)
        get_filename_component(command "${value}" ABSOLUTE BASE_DIR "${folder}")
        set(missing "There is no file or program \"${word}\".")
        break()
      endif()
    elseif(EXISTS "${path}" AND NOT index EQUAL class_index)
      string(APPEND command ";${path}")
    else()
      names_a_script(is_script "${word}" "${previous_word}")
      if(is_script)
        set(missing "There is no file \"${word}\".")
      endif()
      string(REPLACE ";" "\\;" escaped "${word}")
      string(APPEND command ";${escaped}")
    endif()
    set(previous_word "${word}")
    math(EXPR index "${index} + 1")
  endforeach()
  if(missing)
    string(PREPEND missing "${option}=${value}\n")
  endif()

  language_of(language "${command}")
  list(JOIN command " " solution)
  foreach(result command solution language missing)
    set(${result} "${${result}}" PARENT_SCOPE)
  endforeach()
endfunction()
