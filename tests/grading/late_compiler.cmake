# A folder that once had no compiler must get the flags of a fresh one.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

function(configure)
  run(COMMAND ${cmake} -DBUILD_TESTING=OFF -DCMAKE_CXX_COMPILER=stand-in-c++
    ${ARGN})
endfunction()

function(configure_with_no_compiler)
  run(COMMAND ${cmake} -DBUILD_TESTING=OFF -DCMAKE_CXX_COMPILER=c++-lost ${ARGN}
    STATUS ${cmake_failed} PRINTS "c..-lost")
endfunction()

# read_flags(RESULT) gives the cache's line for each build type.
function(read_flags result)
  file(STRINGS "${home}/build/CMakeCache.txt" lines
    REGEX "^CMAKE_CXX_FLAGS_[A-Z]+:")
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

function(has_flags expected)
  read_flags(found)
  if(NOT found STREQUAL expected)
    message(FATAL_ERROR "expected ${expected}\nfound ${found}")
  endif()
endfunction()

configure()
read_flags(fresh)
if(NOT fresh MATCHES "_DEBUG:STRING=-g.*_RELEASE:STRING=-O")
  message(FATAL_ERROR "A fresh folder has ${fresh}")
endif()
string(REGEX REPLACE "(_RELEASE:STRING=)[^;]*" "\\1-O1" own_release "${fresh}")
string(REGEX REPLACE "(_RELEASE:STRING=)[^;]*" "\\1" empty_release "${fresh}")

# A used folder, and then a new one that fails twice.
configure_with_no_compiler()
configure()
has_flags("${fresh}")
file(REMOVE_RECURSE "${home}/build")
configure_with_no_compiler()
configure_with_no_compiler()
configure()
has_flags("${fresh}")

# A folder that has its compiler and four empty entries.
file(READ "${home}/build/CMakeCache.txt" cache)
string(REGEX REPLACE "(\nCMAKE_CXX_FLAGS_[A-Z]+:STRING=)[^\n]*" "\\1"
  cache "${cache}")
save(build/CMakeCache.txt "${cache}")
configure()
has_flags("${fresh}")

# The user's value on the command that fails, in a new folder.
file(REMOVE_RECURSE "${home}/build")
configure_with_no_compiler(-DCMAKE_CXX_FLAGS_RELEASE=-O1)
configure()
has_flags("${own_release}")

# An entry that the user empties. In a new folder the other three are missing,
# and must not count as empty.
file(REMOVE_RECURSE "${home}/build")
configure(-DCMAKE_CXX_FLAGS_RELEASE=)
configure()
has_flags("${empty_release}")

# The next compiler starts afresh, since it may refuse the last one's flags.
configure_file("${WORK}/stand-in-c++" "${WORK}/other-c++" COPYONLY)
configure(-DCMAKE_CXX_COMPILER=other-c++)
has_flags("${fresh}")
