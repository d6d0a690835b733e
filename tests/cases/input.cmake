# Input as people save and type it. These cases stay out of data/golygons and
# data/betsy, whose pairs suit any solution.

string(ASCII 227 128 128 ideographic_space)
string(ASCII 26 ctrl_z)
string(REPEAT 0 63 zeros)  # one more digit makes the longest number allowed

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
saved_as(longest-number-then-wide-blank
  "([38])" "${zeros}\\1${ideographic_space}")

# Far more than one read takes, so that numbers and blanks straddle the reads.
string(REPEAT "-2${ideographic_space}0${no_break_space}6 -2\n" 50000 blocks)
add_case(saved/golygons-long-file COMMAND ${golygons} STATUS 1
  INPUT "2\n8\n100000\n${blocks}x" OUTPUT "${first_answer}"
  ERROR "golygons: city 2: expected the last leg's length (0 to 40), \
found \"x\" on line 50004\n")

add_case(saved/golygons-zero-cities COMMAND ${golygons} INPUT "0\n")

# warns(PROBLEM NAME INPUT MESSAGE): the sample's answer comes with a warning.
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
warns(golygons extra-city "${stripped}\n7\n0\n"
  "${last_city} \"7\" on line 10")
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
