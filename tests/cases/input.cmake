# Input as people save and type it, and input that must be refused. These stay
# out of data/golygons and data/betsy, whose pairs suit any solution.

string(ASCII 194 160 no_break_space)
string(ASCII 227 128 128 ideographic_space)
string(ASCII 226 136 146 unicode_minus)
string(ASCII 226 128 139 zero_width_space)
string(ASCII 239 188 151 full_width_7)
string(ASCII 26 ctrl_z)
string(ASCII 27 escape)
string(REPEAT 0 63 zeros)  # one more digit makes the longest number allowed
string(REPEAT 0 18 zeros_shown)

# Both samples, with one regular-expression edit, must give the clean answer.
function(saved_as name from to)
  foreach(problem golygons betsy)
    string(REGEX REPLACE "${from}" "${to}" text "${${problem}_sample}")
    if(text STREQUAL "${${problem}_sample}")
      message(FATAL_ERROR "${name} leaves the ${problem} sample as it is")
    endif()
    add_case(saved/${problem}-${name} COMMAND ${${problem}}
      INPUT "${text}" OUTPUT "${${problem}_answer}")
  endforeach()
endfunction()

saved_as(crlf "\n" "\r\n")
saved_as(cr "\n" "\r")
saved_as(tabs "[ \n]" "\t")
saved_as(blank-lines "([^\n]+)" "\n\n\\1\n")
saved_as(trailing-spaces "\n" "  \n")
saved_as(one-line "\n" " ")
saved_as(no-final-newline "\n$" "")
saved_as(plus-sign "([368])" "+\\1")
saved_as(leading-zeros "([0-9])" "00\\1")
saved_as(longest-number "([38])" "${zeros}\\1")
saved_as(byte-order-mark "(.+)" "${bom}\\1")
saved_as(byte-order-mark-then-blank-line "(.+)" "${bom}\r\n\\1")
saved_as(no-break-spaces "([ \n])" "${no_break_space}\\1${no_break_space}")
saved_as(ideographic-spaces "[ \n]" "${ideographic_space}")
saved_as(longest-number-then-wide-blank "([38])" "${zeros}\\1${ideographic_space}")

# Far more than one read takes, so that numbers and blanks straddle the reads.
string(REPEAT "-2${ideographic_space}0${no_break_space}6 -2\n" 50000 blocks)
add_case(saved/golygons-long-file COMMAND ${golygons} STATUS 1
  INPUT "2\n8\n100000\n${blocks}x" OUTPUT "${first_answer}"
  ERROR "golygons: city 2: expected the last leg's length (0 to 40), found \"x\" on line 50004\n")

add_case(saved/golygons-zero-cities COMMAND ${golygons} INPUT "0\n")

function(warns problem name input message)
  set(warning "${problem}: warning: ignored text after ${message}\n")
  if(WIN32 AND name MATCHES "ctrl-z")
    set(warning "")  # in text mode, the library ends the input there
  endif()
  add_case(warned/${problem}-${name} COMMAND ${${problem}}
    INPUT "${input}" OUTPUT "${${problem}_answer}" ERROR "${warning}")
endfunction()

string(STRIP "${golygons_sample}" stripped)
set(last_city "the last city:")
warns(golygons extra-city "${stripped}\n7\n0\n" "${last_city} \"7\" on line 10")
warns(golygons joined-files "${bom}${stripped}${bom}${stripped}"
  "${last_city} \"2\" on line 9")
warns(golygons ctrl-z "${stripped}${crlf}${ctrl_z}"
  "${last_city} \"\\x1A\" on line 10")
warns(golygons joined-ctrl-z "${stripped}${ctrl_z}"
  "${last_city} \"\\x1A\" on line 9")
warns(betsy extra-number "3 4\n" [[N: "4"]])
warns(betsy joined-files "${bom}3${bom}4" [[N: "4"]])
warns(betsy ctrl-z "3${crlf}${ctrl_z}" [[N: "\x1A"]])
warns(betsy joined-ctrl-z "3${ctrl_z}" [[N: "\x1A"]])

function(refuses problem name input message)
  add_case(refused/${problem}-${name} COMMAND ${through} ${${problem}} STATUS 1
    INPUT "${input}" ERROR "${problem}: ${message}\n" ${ARGN})
endfunction()

set(want_cities "expected the number of cities (0 or more), found")
set(want_length "expected the last leg's length (0 to 40), found")
set(want_blocks "expected the number of blocks (0 or more), found")
set(want_x "expected a block's x (an integer), found")
set(want_y "expected a block's y (an integer), found")
set(want_size "expected N (1 to 22), found")
set(hint "; it is not ASCII, so retype it or save the file as UTF-8")
set(the_end "the end of the input")
set(golygons_limits " (limits: 64 bits, 64 characters)")
set(betsy_limits " (limit: 64 characters)")

# Both programs must refuse this word, and show it like this.
function(bad_word name word shown)
  cmake_parse_arguments(PARSE_ARGV 3 note "" "GOLYGONS;BETSY;HINT" "")
  refuses(golygons ${name} "${first_city}8\n1\n${word} 0\n"
    "city 2: ${want_x} \"${shown}\"${note_GOLYGONS} on line 8${note_HINT}" OUTPUT "${first_answer}")
  refuses(betsy ${name} "${word}\n" "${want_size} \"${shown}\"${note_BETSY}${note_HINT}")
endfunction()

bad_word(word seven seven)
bad_word(fraction 1.5 1.5)
bad_word(inner-minus 1-2 1-2)
bad_word(trailing-letter 7x 7x)
bad_word(comma 3,4 3,4)
bad_word(colon 1: 1:)
bad_word(hexadecimal 0x7 0x7)
bad_word(lone-minus - -)
bad_word(lone-plus + +)
bad_word(two-signs +-3 +-3)
bad_word(unicode-minus "${unicode_minus}2" [[\xE2\x88\x922]] HINT "${hint}")
bad_word(full-width-digit "${full_width_7}" [[\xEF\xBC\x97]] HINT "${hint}")
bad_word(zero-width-space "7${zero_width_space}" [[7\xE2\x80\x8B]] HINT "${hint}")
foreach(length 26 70)  # long, but no limit is the cause
  string(REPEAT - ${length} dashes)
  bad_word(${length}-dashes ${dashes} ------------------...)
endforeach()
bad_word(control-byte "${escape}7" [[\x1B7]])
bad_word(2-to-the-63 9223372036854775808 922337203685477580...
  GOLYGONS "${golygons_limits}")
bad_word(below-minus-2-to-the-63 -9223372036854775809 -92233720368547758...
  GOLYGONS "${golygons_limits}")
bad_word(2-to-the-64-plus-7 18446744073709551623 184467440737095516...
  GOLYGONS "${golygons_limits}")
set(too_long "${zeros_shown}..." GOLYGONS "${golygons_limits}" BETSY "${betsy_limits}")
bad_word(too-long "${zeros}07" ${too_long})
bad_word(too-long-then-wide-blank "${zeros}007${no_break_space}" ${too_long})

refuses(golygons empty "" "${want_cities} ${the_end} on line 1")
refuses(golygons cut-before-city "${first_city}"
  "city 2: ${want_length} ${the_end} on line 6" OUTPUT "${first_answer}")
refuses(golygons cut-before-blocks "1\n8\n" "city 1: ${want_blocks} ${the_end} on line 3")
refuses(golygons cut-inside-block "1 8 1 5" "city 1: ${want_y} ${the_end} on line 1")
refuses(golygons negative-cities "-1\n" "${want_cities} \"-1\" on line 1")
refuses(golygons negative-blocks "1 8 -1\n" "city 1: ${want_blocks} \"-1\" on line 1")
refuses(golygons length-that-fits-64-bits "1 9223372036854775807 0"
  "city 1: ${want_length} \"922337203685477580...\" on line 1")
# One block too few is announced, so the last is taken for the next city.
set(lf "\n")
set(cr "\r")
foreach(line_end IN ITEMS lf crlf cr)
  string(REPLACE "\n" "${${line_end}}" text "2\n7\n1\n0 0\n-5 1\n7\n0\n")
  refuses(golygons wrong-block-count-${line_end} "${text}"
    "city 2: ${want_length} \"-5\" on line 5" OUTPUT "Found 0 golygon(s).\n\n")
endforeach()
refuses(betsy empty "" "${want_size} ${the_end}")
refuses(betsy only-blanks " \r\n" "${want_size} ${the_end}")

# 2^32 + 7 must not wrap to 7.
foreach(length -1 41 4294967303)
  refuses(golygons length=${length} "1 ${length} 0\n"
    "city 1: ${want_length} \"${length}\" on line 1")
endforeach()
foreach(size -3 0 23 4294967303)
  refuses(betsy size=${size} "${size}\n" "${want_size} \"${size}\"")
endforeach()

# CMake's strings cannot hold a zero byte, so these inputs are files.
function(bad_file name shown)
  set(file INPUT_FILE "${data}/bad-input/${name}.in")
  refuses(golygons ${name} "" "${want_cities} \"${shown}\" on line 1${hint}" ${file})
  refuses(betsy ${name} "" "${want_size} \"${shown}\"${hint}" ${file})
endfunction()

bad_file(utf-16 [[\xFF\xFE7\x00]])
bad_file(utf-16-without-mark [[7\x00]])
bad_file(nul-byte [[7\x00]])

# Input that would be costly to believe is refused within 64 MiB and a second.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(cap LIMITS -v 65536 SECONDS 1)
  refuses(golygons two-billion-cities "2000000000\n"
    "city 1: ${want_length} ${the_end} on line 2" ${cap})
  refuses(golygons two-billion-blocks "1 8 2000000000\n"
    "city 1: ${want_x} ${the_end} on line 2" ${cap})
  refuses(betsy two-billion "2000000000\n" "${want_size} \"2000000000\"" ${cap})

  string(REPEAT [[\x00]] 18 nuls)
  set(endless INPUT_FILE /dev/zero ${cap})
  refuses(golygons endless-word ""
    "${want_cities} \"${nuls}...\" on line 1${hint}" ${endless})
  refuses(betsy endless-word "" "${want_size} \"${nuls}...\"${hint}" ${endless})

  set(through "${feed}" bytes)  # one for each read
  bad_word(too-long-byte-by-byte "${zeros}007${no_break_space}" ${too_long})
endif()
