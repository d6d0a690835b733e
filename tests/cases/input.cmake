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
saved_as(ctrl-z "\n$" "${crlf}${ctrl_z}")
saved_as(joined-ctrl-z "\n$" "${ctrl_z}")
if(NOT WIN32)  # there, the library ends the input at a Ctrl-Z
  saved_as(ctrl-z-between-numbers "([^\n]+)" "${ctrl_z}\\1")
endif()

# Far more than one read takes, so that numbers and blanks straddle the reads.
string(REPEAT "-2${ideographic_space}0${no_break_space}6 -2\n" 50000 blocks)
add_case(saved/golygons-long-file COMMAND ${golygons} STATUS 1
  INPUT "2\n8\n100000\n${blocks}x" OUTPUT "${first_answer}"
  ERROR "golygons: city 2: expected the last leg's length (0 to 40), \
found \"x\" on line 50004\n")

# laid_out(NAME TEXT) tests a sound layout of the golygons sample with each line
# end, and with CR and LF in turn. In TEXT, a / ends a line.
function(laid_out name text)
  string(REPLACE "/" "\n" lf_text "${text}")
  string(REPLACE "/" "\r" cr_text "${text}")
  string(REPLACE "/" "${crlf}" crlf_text "${text}")
  string(REGEX REPLACE "\n([^\n]+\n)" "\r\\1" mixed_text "${lf_text}")
  foreach(ends lf cr crlf mixed)
    add_case(saved/golygons-${name}-${ends} COMMAND ${golygons}
      INPUT "${${ends}_text}" OUTPUT "${golygons_answer}")
  endforeach()
endfunction()

laid_out(a-number-a-line "2/8/2/-2/0/6/-2//8/2/2/1/-2/0/")
laid_out(a-city-a-line "2/8 2 -2 0 6 -2/8 2 2 1 -2 0/")
laid_out(some-counts-on-one-line "2/8 2/-2 0/6 -2/8/2/2 1/-2 0/")

add_case(saved/golygons-zero-cities COMMAND ${golygons} INPUT "0\n")

# warns(PROBLEM NAME INPUT MESSAGE): the sample's answer comes with a warning.
function(warns problem name input message)
  add_case(warned/${problem}-${name} COMMAND ${${problem}}
    INPUT "${input}" OUTPUT "${${problem}_answer}"
    ERROR "${problem}: warning: ignored text after ${message}\n")
endfunction()

set(pasted "Sample Output\n")
warns(golygons pasted-output "${golygons_sample}${pasted}${golygons_answer}"
  [[the last city: "Sample" on line 10]])
warns(betsy pasted-output "${betsy_sample}${pasted}${betsy_answer}"
  [[N: "Sample"]])
warns(golygons block-in-a-note "${golygons_sample}# 6 -2\n"
  [[the last city: "#" on line 10]])
# A word beside a number does not make two numbers on a line.
warns(golygons word-beside-last-number
  "2\n8\n2\n-2\n0\n6\n-2\n8\n2\n2\n1\n-2\n0 end\n"
  [[the last city: "end" on line 13]])
