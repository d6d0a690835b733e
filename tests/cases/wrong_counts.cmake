# Files with a wrong count, which golygons and its oracle must both refuse.

# slip(NAME INPUT SIGN ANSWERED ORACLE_SAYS): golygons must first answer the
# cities in ANSWERED, and the oracle none. In both inputs, a / ends a line.
function(slip name input sign answered oracle_says)
  oracle_refuses(golygons ${name} "${input}" "${oracle_says}")
  string(REPLACE "/" "\n" input "${input}/")
  string(REPLACE "/" "\n" answered "${answered}/")
  ask_oracle(pair golygons ${name} INPUT "${answered}")
  list(POP_FRONT pair input_option input_file)  # leaves the output
  refuses(golygons ${name} "${input}" "${sign}${check_counts}" ${pair})
endfunction()

slip(block-taken-for-counts "2/8/1/-2 0/6 -2/8/2/2 1/-2 0"
  [[city 2: expected the number of blocks (0 or more), found "-2" on line 5]]
  "1/8/1/-2 0" "a count or a length is out of range")

oracle_refuses(golygons ends-early "1/8/3/-2 0/6 -2"
  "the input ends early; check the counts")

# extra(NAME CITIES REST WORD LINE): the word, in REST, follows the last city.
function(extra name cities rest word line)
  slip(${name} "${cities}/${rest}"
    "found \"${word}\" on line ${line}, after the last city" "${cities}"
    "${oracle_finds_text}")
endfunction()

extra(a-block-too-few "1/8/1/-2 0" "6 -2" 6 5)
extra(doubled-line "1/8/2/-2 0/-2 0" "6 -2" 6 6)
extra(a-city-too-few "1/7/0" "20/0" 20 4)
extra(extra-point "1/8/1/-2 0" "(6,-2)" "(6,-2)" 5)
extra(end-marker "1/7/0" "0" 0 4)
extra(block-below-a-note "1/8/1/-2 0" "# added later/6 -2" 6 6)
extra(city-below-a-heading "1/7/0" "City two/8/0" 8 5)
extra(point-below-notes "1/7/0" "# 1//# 2/  (6,-2)" "(6,-2)" 7)
slip(joined-files "${bom}1/7/0${bom}1/8/0"
  [[found "1" on line 3, after the last city]] "1/7/0"
  "${oracle_finds_no_integer}")

# split(NAME INPUT LINE ANSWERED): the line holds a block's x without its y.
function(split name input line answered)
  slip(${name} "${input}"
    "a block's x on line ${line} has no y beside it" "${answered}"
    "a block is split over two lines; check the counts")
endfunction()

split(lost-line "2/8/2/-2 0/7/1/2 0" 5 "0")
split(lost-line-cr "2\r8\r2\r-2 0\r7\r1\r2 0" 5 "0")
split(lost-line-indented "  2/  8/  2/  -2 0/  7/  1/  2 0" 5 "0")
split(a-block-too-many "2/7/3/2 0/6 -9/7/1/2 0" 6 "0")
split(block-taken-for-a-city "2/7/1/-6 2/2 1/15/0" 6 "1/7/1/-6 2")
split(many-blocks-too-many "2/7/30/2 0/7/1/2 0" 5 "0")
split(split-city-of-32 "1/32/2/0 0/7/0" 5 "0")
# Two numbers share a line only later.
split(split-then-whole-block "1/8/3/-2/0/6/-2/2 1" 4 "0")
split(split-then-last-block "1/8/2/-2/0/6 -2" 4 "0")
split(split-then-joined-counts "2/8/1/-2/0/7 0" 4 "1/8/1/-2 0")
