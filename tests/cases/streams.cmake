# Our programs when a read or a write fails, and when someone waits for a reply.

shell_script(to_full_disk [[exec "$1" >/dev/full]])
shell_script(from_directory [[exec "$1" <.]])
set(no_space "cannot write the output: No space left on device\n")
foreach(problem golygons betsy)
  add_case(limits/${problem}-full-disk COMMAND ${to_full_disk} ${${problem}}
    INPUT "${${problem}_sample}" STATUS 1 ERROR "${problem}: ${no_space}")
  add_case(limits/${problem}-reads-a-directory
    COMMAND ${from_directory} ${${problem}}
    STATUS 1 ERROR "${problem}: cannot read the input: Is a directory\n")
endforeach()
add_case(limits/golygons-40-full-disk COMMAND ${to_full_disk} ${golygons}
  SECONDS 2 INPUT "1 40 0\n" STATUS 1 ERROR "golygons: ${no_space}")

# A number that a failed read cuts off must not be taken as whole.
set(no_read "cannot read the input: Resource temporarily unavailable\n")
add_case(limits/golygons-failed-read COMMAND "${feed}" broken ${golygons}
  INPUT "${first_city}8 1 0 1" OUTPUT "${first_answer}"
  STATUS 1 ERROR "golygons: ${no_read}")
add_case(limits/betsy-failed-read COMMAND "${feed}" broken ${betsy}
  INPUT "1" STATUS 1 ERROR "betsy: ${no_read}")

# first_lines COUNT COMMAND... ends as soon as the command has printed that many
# lines. The runner then kills the command.
shell_script(first_lines [[
count=$1
shift
exec 3<&0  # sh would give a background job /dev/null as its input
("$@" <&3 &) | head -n "$count"
]])

# At a terminal, the reply must come while the input stays open.
set(typed_at "${feed}" terminal)
add_case(terminal/golygons COMMAND ${first_lines} 5 ${typed_at} ${golygons}
  SECONDS 4 INPUT "${golygons_sample}" OUTPUT "${golygons_answer}")
add_case(terminal/golygons-first-city
  COMMAND ${first_lines} 3 ${typed_at} ${golygons}
  SECONDS 4 INPUT "2\n8\n2\n-2 0\n6 -2  \n" OUTPUT "${first_answer}")
add_case(terminal/betsy COMMAND ${first_lines} 1 ${typed_at} ${betsy}
  SECONDS 4 INPUT "3\n" OUTPUT "2\n")

# One Ctrl-D hands over an unfinished line, and a second gives an empty read.
# A program that read again would meet the next line, and warn of it.
string(ASCII 4 ctrl_d)
add_case(terminal/golygons-ends-at-ctrl-d COMMAND ${typed_at} ${golygons}
  SECONDS 4 INPUT "1 8 2 -2 0 6 -2${ctrl_d}${ctrl_d}more\n"
  OUTPUT "${first_answer}")

# An answer must not wait for the next city's search. This one is long, and it
# finds no route to fill the output's buffer: a last leg of 40 crosses a block.
add_case(limits/golygons-answers-before-long-search
  COMMAND ${first_lines} 3 ${golygons} SECONDS 2
  INPUT "${first_city}40 4  30 0  -30 0  0 30  0 -30\n"
  OUTPUT "${first_answer}")
