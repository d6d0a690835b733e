# Our programs under limits on memory and the stack, which are in KiB.

# Golygons. The counts of routes are the README's.
shell_script(count_lines [["$1" | grep Found]])
set(within_32_mib LIMITS -v 32768)
add_case(limits/golygons-longest-atlases COMMAND ${count_lines} ${golygons}
  LIMITS -v 131072 INPUT "2 23 0 24 0\n"
  OUTPUT "Found 5808 golygon(s).\nFound 9880 golygon(s).\n")
add_case(limits/golygons-32 COMMAND ${count_lines} ${golygons} ${within_32_mib}
  INPUT "1 32 0\n" OUTPUT "Found 906576 golygon(s).\n")
add_case(limits/golygons-39 COMMAND ${count_lines} ${golygons} ${within_32_mib}
  INPUT "1 39 0\n" OUTPUT "Found 59700568 golygon(s).\n" LABELS slow)

shell_script(many_blocks [[
{
  echo 1 40 3000000
  yes 0 0 2>/dev/null | head -n 3000000
} | "$1"
]])
add_case(limits/golygons-many-blocks COMMAND ${many_blocks} ${golygons}
  ${within_32_mib} OUTPUT "Found 0 golygon(s).\n\n")

# 40 MB of text lies between the last city and a number.
shell_script(long_text [[
{
  echo 0
  yes no-digit-in-this-word no-digit-here-too 2>/dev/null | head -n 1000000
  echo 7
} | "$1"
]])
add_case(limits/golygons-long-text COMMAND ${long_text} ${golygons}
  ${within_32_mib} STATUS 1 ERROR "golygons: found \"7\" on line 1000002, \
after the last city${check_counts}\n")

add_case(limits/golygons-out-of-memory COMMAND ${golygons} LIMITS -v 24576
  INPUT "${first_city}24 0\n" OUTPUT "${first_answer}"
  STATUS 1 ERROR "golygons: city 2: out of memory\n")
add_case(limits/golygons-small-stack COMMAND ${golygons} LIMITS -s 64
  INPUT "${golygons_sample}" OUTPUT "${golygons_answer}")

# Betsy names the memory that it needs when it runs out. From N = 20, it does so
# before it starts too.
set(runs_out COMMAND ${betsy} LIMITS -v 12288 STATUS 1)
set(need "N = 19 needs about 597 MiB\n")
add_case(limits/betsy-19-out-of-memory ${runs_out} INPUT "19\n"
  ERROR "betsy: out of memory: ${need}")
set(need "N = 20 needs about 2136 MiB\n")
add_case(limits/betsy-20-out-of-memory ${runs_out} INPUT "20\n"
  ERROR "betsy: ${need}betsy: out of memory: ${need}")
set(need "N = 22 needs about 15837 MiB\n")
add_case(limits/betsy-22-out-of-memory ${runs_out} INPUT "22\n"
  ERROR "betsy: ${need}betsy: out of memory: ${need}")

# The search needs little more than it takes to start, so the probe's cache is
# made too large.
add_case(limits/betsy-search-out-of-memory ${run_betsy_probe} ${within_32_mib}
  ENVIRONMENT PROBE_SLOTS=10000000 INPUT "7\n" STATUS 1
  ERROR "search\nbetsy: out of memory: N = 7 needs about 8 MiB\n")

# Runs out of memory, then runs again within the amount that the message names.
shell_script(within_named_amount [[
betsy=$1
read -r size
message=$(ulimit -v 12288 && echo "$size" | "$betsy" 2>&1)
mebibytes=$(echo "$message" |
  sed -n 's/^betsy: out of memory: N = .* needs about \([0-9]*\) MiB$/\1/p')
ulimit -v $((${mebibytes:?} * 1024)) && echo "$size" | "$betsy" 2>/dev/null
]])
set(named_amount COMMAND ${within_named_amount} ${betsy} LIMITS -v 262144)
published_count(pair 16)
add_case(limits/betsy-16 ${named_amount} ${pair})
foreach(size 17 18)
  published_count(pair ${size})
  add_case(limits/betsy-${size} ${named_amount} ${pair} LABELS slow)
endforeach()
