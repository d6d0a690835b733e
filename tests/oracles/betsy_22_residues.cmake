# Checks the README's count for N = 22 against its residues modulo four primes.
# They come from milostatarevic/FastGridPathCounter on GitHub, at 58ad750,
# started from the tour's two corners. The primes' product has 76 digits, so no
# other number of 71 digits has the same residues.
cmake_minimum_required(VERSION 3.20...4.0)

# add_to(SUM NUMBER PRIME) adds modulo the prime. Both terms are below it, and
# it is below 2^63. So with the prime taken off first, no step overflows.
function(add_to sum number prime)
  math(EXPR total "${${sum}} - ${prime} + ${number}")
  if(total LESS 0)
    math(EXPR total "${total} + ${prime}")
  endif()
  set(${sum} ${total} PARENT_SCOPE)
endfunction()

function(check_residue count prime wanted)
  string(REGEX MATCHALL "[0-9]" digits "${count}")
  set(residue 0)
  foreach(digit IN LISTS digits)
    set(next ${digit})  # plus ten times the residue so far
    foreach(time RANGE 1 10)
      add_to(next ${residue} ${prime})
    endforeach()
    set(residue ${next})
  endforeach()
  if(NOT residue STREQUAL wanted)
    message(FATAL_ERROR "Modulo ${prime}, ${count} is not ${wanted}.")
  endif()
endfunction()

file(READ "${CMAKE_CURRENT_LIST_DIR}/../../README.md" readme)
string(REGEX MATCH "\n\\| 22 +\\| +([0-9]+)" row "${readme}")
set(count "${CMAKE_MATCH_1}")
check_residue("${count}" 9223372036854775783 2595914093397823300)
check_residue("${count}" 9223372036854775643 6403960264011915870)
check_residue("${count}" 9223372036854775549 2727496970251579115)
check_residue("${count}" 9223372036854775507 4420816665249299338)
