# Cases of input that must end in exit status 1 and one exact message.

# refuses(PROBLEM NAME INPUT MESSAGE option...) takes add_case's options.
function(refuses problem name input message)
  add_case(refused/${problem}-${name} COMMAND ${${problem}}
    INPUT "${input}" STATUS 1 ERROR "${problem}: ${message}\n" ${ARGN})
endfunction()

# oracle_refuses(PROBLEM NAME INPUT MESSAGE). In INPUT, a / ends a line.
function(oracle_refuses problem name input message)
  string(REPLACE "/" "\n" input "${input}/")
  command_for(oracle ${problem}_oracle)
  add_case(refused/${problem}-oracle-${name}
    NEEDS build/${problem}_oracle COMMAND ${oracle}
    INPUT "${input}" STATUS 1 ERROR "${problem}_oracle: ${message}\n")
endfunction()
