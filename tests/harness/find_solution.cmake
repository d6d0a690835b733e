# Reads the value of GOLYGONS_SOLUTION or BETSY_SOLUTION.

set(path_separator ":")
if(CMAKE_HOST_WIN32)
  set(path_separator ";")
endif()

# find_on_path(RESULT WORD PATH) gives a program's path, or nothing.
function(find_on_path result word search_path)
  set(own_path "$ENV{PATH}")
  set(ENV{PATH} "${search_path}")
  get_filename_component(path "${word}" PROGRAM)
  set(ENV{PATH} "${own_path}")
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# read_class_path(TEXT FOLDER) sets `class_path` to Java's class path, with each
# entry starting from the folder, and `entries` to the same as a list.
function(read_class_path text folder)
  string(REPLACE "${path_separator}" ";" typed "${text}")
  set(entries "")
  foreach(entry IN LISTS typed)  # an empty one means the folder, as in Java
    get_filename_component(entry "${entry}" ABSOLUTE BASE_DIR "${folder}")
    list(APPEND entries "${entry}")
  endforeach()
  list(JOIN entries "${path_separator}" class_path)
  set(class_path "${class_path}" PARENT_SCOPE)
  set(entries "${entries}" PARENT_SCOPE)
endfunction()

# holds_class(RESULT ENTRIES WORD) looks for WORD.class. It opens no jar, so a
# jar or a wildcard is taken to hold any plain name.
function(holds_class result entries word)
  set(${result} FALSE PARENT_SCOPE)
  foreach(entry IN LISTS entries)
    if(EXISTS "${entry}/${word}.class"
       OR (entry MATCHES "(\\.jar|\\*)$" AND word MATCHES "^[^-./\\]+$"))
      set(${result} TRUE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# language_of(RESULT COMMAND) gives c or c++ for one source file, or nothing.
function(language_of result command)
  string(TOLOWER "${command}" lower_case)
  set(${result} "" PARENT_SCOPE)
  if(command MATCHES "^[^;]*\\.c$")  # but a capital .C is C++
    set(${result} c PARENT_SCOPE)
  elseif(lower_case MATCHES "^[^;]*\\.(c|cc|cpp|cxx|c\\+\\+)$")
    set(${result} c++ PARENT_SCOPE)
  endif()
endfunction()

# find_solution(OPTION VALUE FOLDER PATH) reads the VALUE of an option, as given
# in FOLDER with that PATH. It runs again for each test, since a program may be
# built after configuring. It sets:
#
#   command    the words, with absolute paths: a case runs in its own folder.
#              Java's class stays as typed, even if a file has its name.
#   solution   the same, as a report names it
#   language   c or c++, if the command is one source file
#   missing    a message, if the first word is not there
#   CLASSPATH  the value for Java's variable
function(find_solution option value folder search_path)
  set(CLASSPATH "$ENV{CLASSPATH}")
  if(CLASSPATH STREQUAL "")
    set(CLASSPATH .)
  endif()
  read_class_path("${CLASSPATH}" "${folder}")
  # The typed entries stay first, for a script that changes its folder.
  string(APPEND CLASSPATH "${path_separator}${class_path}")

  set(words "${value}")
  get_filename_component(whole "${value}" ABSOLUTE BASE_DIR "${folder}")
  if(NOT EXISTS "${whole}")  # one path stays whole, even with spaces in it
    separate_arguments(words NATIVE_COMMAND "${value}")
  endif()
  set(command "")
  set(missing "")
  set(previous_word "")
  set(class_is_due FALSE)  # only Java takes one
  set(takes_a_value "^(-c?p|-[^=]*path|--add-[a-z]+|--[a-z]+-modules?)$")
  foreach(word IN LISTS words)
    get_filename_component(path "${word}" ABSOLUTE BASE_DIR "${folder}")
    set(is_class FALSE)
    if(class_is_due AND NOT previous_word MATCHES "${takes_a_value}")
      holds_class(is_class "${entries}" "${word}")
      if(is_class OR word MATCHES "^[^-].*\\.")
        set(class_is_due FALSE)  # Java runs it, as with t.jar or org.Tour
      endif()
    endif()
    set(argument "${word}")
    if(command STREQUAL "" AND (NOT EXISTS "${path}" OR IS_DIRECTORY "${path}"))
      find_on_path(argument "${word}" "${search_path}")
      if(NOT argument)
        set(command "${whole}")
        set(missing
          "${option}=${value}\nThere is no file or program \"${word}\".")
        break()
      endif()
    elseif(previous_word MATCHES "^(-cp|-classpath|--class-path)$")
      read_class_path("${word}" "${folder}")
      set(argument "${class_path}")
    elseif(word MATCHES "^(--class-path|CLASSPATH)=(.+)")
      read_class_path("${CMAKE_MATCH_2}" "${folder}")
      set(argument "${CMAKE_MATCH_1}=${class_path}")
    elseif(EXISTS "${path}" AND NOT is_class)
      set(argument "${path}")
    endif()
    string(REPLACE ";" "\\;" argument "${argument}")
    list(APPEND command "${argument}")
    if(word MATCHES "(^|[/\\])java[^/\\]*$")
      set(class_is_due TRUE)
    endif()
    set(previous_word "${word}")
  endforeach()

  language_of(language "${command}")
  list(JOIN command " " solution)
  foreach(result command solution language missing CLASSPATH)
    set(${result} "${${result}}" PARENT_SCOPE)
  endforeach()
endfunction()
