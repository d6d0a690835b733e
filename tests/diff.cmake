# Runs one program on one input, in an empty folder, and checks all it does.
#
#   COMMAND   the program and its arguments, as a list
#   WORK      the folder, which is emptied first
#   INPUT     the file to give as standard input
#   OUTPUT    the file that standard output must match
#   ERROR     the file that standard error must match (optional)
#   STATUS    the exit status
#   BETSY_IN  a file to put in the folder as betsy.in (optional)
#   BETSY_OUT the file that betsy.out must match; without it, none may appear
#
# Files are compared byte for byte, except that CRLF counts as LF. They are
# handled as hex, because CMake's text commands drop or split on some bytes.
cmake_minimum_required(VERSION 3.20)

# A list of lines, each a run of "xx " that includes its line end, if any.
function(read_lines file result)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE ".." "\\0 " hex "${hex}")
  string(REPLACE "0d 0a " "0a " hex "${hex}")
  string(REPLACE "0a " "0a ;" hex "${hex}")
  set(${result} "${hex}" PARENT_SCOPE)
endfunction()

# Quotes a line, with its line end and any unprintable byte spelt out.
function(show_line line result)
  set(text "")
  string(REGEX MATCHALL "[^ ]+" bytes "${line}")
  foreach(byte IN LISTS bytes)
    math(EXPR code "0x${byte}")
    if(byte STREQUAL "0a")
      set(character "\\n")
    elseif(code LESS 32 OR code GREATER 126)
      set(character "\\x${byte}")
    else()
      string(ASCII ${code} character)
    endif()
    string(APPEND text "${character}")
  endforeach()
  if(text STREQUAL "")
    set(${result} "the end of the file" PARENT_SCOPE)
  else()
    set(${result} "\"${text}\"" PARENT_SCOPE)
  endif()
endfunction()

# Marks the run as failed, and goes on. Indented lines are printed unwrapped.
function(fail text)
  string(REPLACE "\n" "\n " text "${text}")
  message(SEND_ERROR " ${text}")
endfunction()

function(compare name expected_file)
  file(SHA256 "${expected_file}" expected_hash)
  file(SHA256 "${WORK}/${name}" actual_hash)
  if(expected_hash STREQUAL actual_hash)
    return()  # splitting a long output into lines takes seconds
  endif()
  read_lines("${expected_file}" expected_lines)
  read_lines("${WORK}/${name}" actual_lines)
  set(number 0)
  foreach(expected actual IN ZIP_LISTS expected_lines actual_lines)
    math(EXPR number "${number} + 1")
    if(NOT "${expected}" STREQUAL "${actual}")
      show_line("${expected}" expected)
      show_line("${actual}" actual)
      fail("${name}, line ${number}\nexpected ${expected}\nfound    ${actual}")
      return()
    endif()
  endforeach()
endfunction()

if(NOT IS_ABSOLUTE "${WORK}")
  message(FATAL_ERROR "WORK must be an absolute path")
endif()
file(REMOVE_RECURSE "${WORK}")
file(MAKE_DIRECTORY "${WORK}")
if(BETSY_IN)
  configure_file("${BETSY_IN}" "${WORK}/betsy.in" COPYONLY)
endif()

execute_process(COMMAND ${COMMAND} WORKING_DIRECTORY "${WORK}"
  INPUT_FILE "${INPUT}" OUTPUT_FILE "${WORK}/stdout" ERROR_FILE "${WORK}/stderr"
  RESULT_VARIABLE status)

if(NOT status STREQUAL STATUS)
  file(READ "${WORK}/stderr" errors LIMIT 4000)
  fail("exit status\nexpected ${STATUS}\nfound    ${status}\n${errors}")
endif()
compare(stdout "${OUTPUT}")
if(ERROR)
  compare(stderr "${ERROR}")
endif()
if(BETSY_OUT)
  compare(betsy.out "${BETSY_OUT}")
elseif(EXISTS "${WORK}/betsy.out")
  fail("the program wrote betsy.out")
endif()
