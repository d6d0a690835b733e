# Memory caps, failed reads and writes, a terminal, and the benchmark.

# Memory: golygons. The counts of routes are the README's.
shell_script(count_lines [["$1" | grep Found]])
set(cap LIMITS -v 32768)
add_case(limits/golygons-longest-atlases COMMAND ${count_lines} ${golygons}
  LIMITS -v 131072 INPUT "2 23 0 24 0\n"
  OUTPUT "Found 5808 golygon(s).\nFound 9880 golygon(s).\n")
add_case(limits/golygons-32 COMMAND ${count_lines} ${golygons} ${cap}
  INPUT "1 32 0\n" OUTPUT "Found 906576 golygon(s).\n")
add_case(limits/golygons-39 COMMAND ${count_lines} ${golygons} ${cap}
  INPUT "1 39 0\n" OUTPUT "Found 59700568 golygon(s).\n" LABELS slow)
shell_script(many_blocks
  [[(echo 1 40 3000000 && yes 0 0 2>&- | head -n 3000000) | "$1"]])
add_case(limits/golygons-many-blocks COMMAND ${many_blocks} ${golygons} ${cap}
  OUTPUT "Found 0 golygon(s).\n\n")
add_case(limits/golygons-out-of-memory COMMAND ${golygons} LIMITS -v 24576
  INPUT "${first_city}24 0\n" OUTPUT "${first_answer}"
  STATUS 1 ERROR "golygons: city 2: out of memory\n")
add_case(limits/golygons-small-stack COMMAND ${golygons} LIMITS -s 64
  INPUT "${golygons_sample}" OUTPUT "${golygons_answer}")

# Memory: betsy.
add_case(limits/betsy-out-of-memory COMMAND ${betsy} LIMITS -v 12288
  INPUT "22\n" STATUS 1 ERROR "betsy: N = 22 needs about 15837 MiB
betsy: out of memory: N = 22 needs about 15837 MiB\n")

# Runs out of memory, then runs again within the amount that the message names.
shell_script(within_named_amount [[
read -r size
named=$(ulimit -v 12288 && echo "$size" | "$1" 2>&1 |
  sed -n 's/^betsy: out of memory: N = .* needs about \([0-9]*\) MiB$/\1/p')
ulimit -v $((${named:?} * 1024)) && echo "$size" | "$1" 2>/dev/null
]])
set(named_amount COMMAND ${within_named_amount} ${betsy} LIMITS -v 262144)
published_count(pair 16)
add_case(limits/betsy-16 ${named_amount} ${pair})
foreach(size 17 18)
  published_count(pair ${size})
  add_case(limits/betsy-${size} ${named_amount} ${pair} LABELS slow)
endforeach()

# Failed reads and writes.
set(to_full_disk sh -c "exec \"$0\" >/dev/full")
set(no_space "cannot write the output: No space left on device\n")
foreach(problem golygons betsy)
  add_case(limits/${problem}-full-disk COMMAND ${to_full_disk} ${${problem}}
    INPUT "${${problem}_sample}" STATUS 1 ERROR "${problem}: ${no_space}")
  add_case(limits/${problem}-reads-a-directory
    COMMAND sh -c "exec \"$0\" <." ${${problem}}
    STATUS 1 ERROR "${problem}: cannot read the input: Is a directory\n")
endforeach()
add_case(limits/golygons-40-full-disk COMMAND ${to_full_disk} ${golygons}
  SECONDS 2 INPUT "1 40 0\n" STATUS 1 ERROR "golygons: ${no_space}")

# A number that a failed read cuts off must not be taken as whole.
set(no_read "cannot read the input: Resource temporarily unavailable\n")
add_case(limits/golygons-failed-read COMMAND "${feed}" broken ${golygons}
  INPUT "${first_city}8 1 0 1" OUTPUT "${first_answer}" STATUS 1 ERROR "golygons: ${no_read}")
add_case(limits/betsy-failed-read COMMAND "${feed}" broken ${betsy}
  INPUT "1" STATUS 1 ERROR "betsy: ${no_read}")

# At a terminal, the reply's first lines must come while the input stays open.
shell_script(type_at [[exec 3<&0; ("$1" terminal "$2" <&3 &) | head -n "$3"]])
set(typed SECONDS 4 COMMAND ${type_at} "${feed}")
add_case(terminal/golygons ${typed} ${golygons} 5
  INPUT "${golygons_sample}" OUTPUT "${golygons_answer}")
add_case(terminal/golygons-first-city ${typed} ${golygons} 3
  INPUT "2\n8\n2\n-2 0\n6 -2  \n" OUTPUT "${first_answer}")
add_case(terminal/betsy ${typed} ${betsy} 1 INPUT "3\n" OUTPUT "2\n")

# The benchmark, beside one program that agrees with ours and one that does not.
add_test(NAME benchmark/golygons COMMAND benchmark golygons 2
  "$<TARGET_FILE:golygons_oracle>" "$<TARGET_FILE:betsy>")
set(figures " *[0-9.]+ s +[0-9.]+ MiB +[0-9.]+x  [^\n]*")
set_property(TEST benchmark/golygons PROPERTY PASS_REGULAR_EXPRESSION
  "${figures}/golygons\n${figures}_oracle\n${figures}/betsy .OUTPUT DIFFERS.\n")
