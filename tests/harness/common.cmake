# What the harness's scripts share.

# files_in(RESULT FOLDER [CONFIGURE_DEPENDS]) gives the names in a folder.
function(files_in result folder)
  string(REGEX REPLACE "[][*?]" "[\\0]" escaped "${folder}")
  file(GLOB names RELATIVE "${folder}" ${ARGN} "${escaped}/*")
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

# edit(FROM TO) changes `code`, which is the text of SOURCE. An edit that no
# longer applies is an error, so a copy never quietly tests the wrong thing.
function(edit from to)
  string(FIND "${code}" "${from}" first)
  string(FIND "${code}" "${from}" last REVERSE)
  if(first EQUAL -1 OR NOT first EQUAL last)
    message(FATAL_ERROR "\"${from}\" must appear exactly once in ${SOURCE}")
  endif()
  string(REPLACE "${from}" "${to}" code "${code}")
  set(code "${code}" PARENT_SCOPE)
endfunction()

# print_report(REPORT SOLUTION OPTIONS) prints a report and what it is about.
function(print_report report solution options)
  string(APPEND report "Solution: ${solution}\n")
  if(NOT options STREQUAL "")
    string(APPEND report "Options:  ${options}\n")
  endif()
  message(NOTICE "${report}")
endfunction()
