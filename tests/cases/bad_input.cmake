# Input that must be refused, with a message that names the cause.

set(want_cities "expected the number of cities (0 or more), found")
set(want_length "expected the last leg's length (0 to 40), found")
set(want_blocks "expected the number of blocks (0 or more), found")
set(want_x "expected a block's x (an integer), found")
set(want_y "expected a block's y (an integer), found")
set(want_size "expected N (1 to 22), found")
set(the_end "the end of the input")
set(not_ascii "; it is not ASCII, so retype it or save the file as UTF-8")

# bad_word(NAME WORD SHOWN option...): both programs must refuse the word, and
# show it so. Golygons meets it in its second city, and must keep the first.
#   PAST_64_BITS, TOO_LONG, NOT_ASCII  the cause that the messages must add
function(bad_word name word shown)
  cmake_parse_arguments(PARSE_ARGV 3 case
    "PAST_64_BITS;TOO_LONG;NOT_ASCII" "" "")
  set(golygons_message "city 2: ${want_x} \"${shown}\"")
  set(betsy_message "${want_size} \"${shown}\"")
  if(case_PAST_64_BITS OR case_TOO_LONG)
    string(APPEND golygons_message " (limits: 64 bits, 64 characters)")
  endif()
  if(case_TOO_LONG)
    string(APPEND betsy_message " (limit: 64 characters)")
  endif()
  string(APPEND golygons_message " on line 8")
  if(case_NOT_ASCII)
    string(APPEND golygons_message "${not_ascii}")
    string(APPEND betsy_message "${not_ascii}")
  endif()
  refuses(golygons ${name} "${first_city}8\n1\n${word} 0\n"
    "${golygons_message}" OUTPUT "${first_answer}")
  refuses(betsy ${name} "${word}\n" "${betsy_message}")
endfunction()

# Words that are no numbers.
string(ASCII 27 escape)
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
bad_word(control-byte "${escape}7" [[\x1B7]])
foreach(length 26 70)  # long, but no limit is the cause
  string(REPEAT - ${length} dashes)
  bad_word(${length}-dashes ${dashes} ------------------...)
endforeach()

# Words that only look like numbers.
string(ASCII 226 136 146 unicode_minus)
string(ASCII 239 188 151 full_width_7)
string(ASCII 226 128 139 zero_width_space)
bad_word(unicode-minus "${unicode_minus}2" [[\xE2\x88\x922]] NOT_ASCII)
bad_word(full-width-digit "${full_width_7}" [[\xEF\xBC\x97]] NOT_ASCII)
bad_word(zero-width-space "7${zero_width_space}" [[7\xE2\x80\x8B]] NOT_ASCII)

# Numbers past a limit.
bad_word(2-to-the-63
  9223372036854775808 922337203685477580... PAST_64_BITS)
bad_word(below-minus-2-to-the-63
  -9223372036854775809 -92233720368547758... PAST_64_BITS)
bad_word(2-to-the-64-plus-7
  18446744073709551623 184467440737095516... PAST_64_BITS)

string(REPEAT 0 64 zeros)
set(zeros_shown "000000000000000000...")
bad_word(too-long "${zeros}7" ${zeros_shown} TOO_LONG)
bad_word(too-long-then-wide-blank
  "${zeros}07${no_break_space}" ${zeros_shown} TOO_LONG)

# Numbers out of range. 2^32 + 7 must not wrap to 7.
refuses(golygons negative-cities "-1\n" "${want_cities} \"-1\" on line 1")
refuses(golygons negative-blocks "1 8 -1\n"
  "city 1: ${want_blocks} \"-1\" on line 1")
refuses(golygons length-that-fits-64-bits "1 9223372036854775807 0"
  "city 1: ${want_length} \"922337203685477580...\" on line 1")
foreach(length -1 41 4294967303)
  refuses(golygons length=${length} "1 ${length} 0\n"
    "city 1: ${want_length} \"${length}\" on line 1")
endforeach()
foreach(size -3 0 23 4294967303)
  refuses(betsy size=${size} "${size}\n" "${want_size} \"${size}\"")
endforeach()

# Input that ends too soon.
refuses(golygons empty "" "${want_cities} ${the_end} on line 1")
refuses(golygons cut-before-city "${first_city}"
  "city 2: ${want_length} ${the_end} on line 6${check_counts}"
  OUTPUT "${first_answer}")
refuses(golygons cut-before-third-city "3\n5\n0\n5\n0\n"
  "city 3: ${want_length} ${the_end} on line 6${check_counts}"
  OUTPUT "Found 0 golygon(s).\n\nFound 0 golygon(s).\n\n")
refuses(golygons cut-inside-later-city "${first_city}8 1 5"
  "city 2: ${want_y} ${the_end} on line 6${check_counts}"
  OUTPUT "${first_answer}")
refuses(golygons cut-before-blocks "1\n8\n"
  "city 1: ${want_blocks} ${the_end} on line 3")
refuses(golygons cut-inside-block "1 8 1 5"
  "city 1: ${want_y} ${the_end} on line 1")
refuses(betsy empty "" "${want_size} ${the_end}")
refuses(betsy only-blanks " \r\n" "${want_size} ${the_end}")

# One block too few is announced, so the last is taken for the next city.
function(wrong_block_count name line_end)
  string(REPLACE "\n" "${line_end}" text "2\n7\n1\n0 0\n-5 1\n7\n0\n")
  refuses(golygons wrong-block-count-${name} "${text}"
    "city 2: ${want_length} \"-5\" on line 5${check_counts}"
    OUTPUT "Found 0 golygon(s).\n\n")
endfunction()

wrong_block_count(lf "\n")
wrong_block_count(crlf "${crlf}")
wrong_block_count(cr "\r")

# extra_size(NAME INPUT WORD COUNT): a number follows N, whose count is printed.
function(extra_size name input word count)
  refuses(betsy ${name} "${input}" "found \"${word}\" after N; check that the \
input is one N, with no count of cases" OUTPUT "${count}\n")
endfunction()

extra_size(count-of-cases "1\n7\n" 7 1)
extra_size(several-boards "3\n4\n5\n" 4 2)
extra_size(end-marker "3\n0\n" 0 2)
extra_size(joined-files "${bom}3${bom}4" 4 2)
extra_size(extra-word-with-digit "3 N=4\n" N=4 2)

# CMake's strings cannot hold a zero byte, so these inputs are files.
function(bad_file name shown)
  set(file INPUT_FILE "${data}/bad-input/${name}.in")
  refuses(golygons ${name} ""
    "${want_cities} \"${shown}\" on line 1${not_ascii}" ${file})
  refuses(betsy ${name} "" "${want_size} \"${shown}\"${not_ascii}" ${file})
endfunction()

bad_file(utf-16 [[\xFF\xFE7\x00]])
bad_file(utf-16-without-mark [[7\x00]])
bad_file(nul-byte [[7\x00]])

# Input that would be costly to believe is refused within 64 MiB and a second.
if(on_linux)
  set(cap LIMITS -v 65536 SECONDS 1)
  refuses(golygons two-billion-cities "2000000000\n"
    "city 1: ${want_length} ${the_end} on line 2" ${cap})
  refuses(golygons two-billion-blocks "1 8 2000000000\n"
    "city 1: ${want_x} ${the_end} on line 2" ${cap})
  refuses(betsy two-billion "2000000000\n"
    "${want_size} \"2000000000\"" ${cap})

  string(REPEAT [[\x00]] 18 nuls)
  set(endless INPUT_FILE /dev/zero ${cap})
  refuses(golygons endless-word ""
    "${want_cities} \"${nuls}...\" on line 1${not_ascii}" ${endless})
  refuses(betsy endless-word ""
    "${want_size} \"${nuls}...\"${not_ascii}" ${endless})

  # From here on, the input arrives a byte at a time.
  list(PREPEND golygons ${feed} bytes)
  list(PREPEND betsy ${feed} bytes)
  bad_word(too-long-byte-by-byte
    "${zeros}07${no_break_space}" ${zeros_shown} TOO_LONG)
endif()
