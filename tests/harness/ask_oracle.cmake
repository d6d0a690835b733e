# Writes ORACLE's answer to PAIR.in as PAIR.out. If GENERATOR is given, it first
# writes PAIR.in, with the space-separated ARGUMENTS. Both run under EMULATOR.
cmake_minimum_required(VERSION 3.20...4.0)

if(GENERATOR)
  separate_arguments(ARGUMENTS)
  file(WRITE "${PAIR}.in" "")  # makes its folder
  execute_process(COMMAND ${EMULATOR} "${GENERATOR}" ${ARGUMENTS}
    OUTPUT_FILE "${PAIR}.in" COMMAND_ERROR_IS_FATAL ANY)
endif()
execute_process(COMMAND ${EMULATOR} "${ORACLE}" INPUT_FILE "${PAIR}.in"
  OUTPUT_FILE "${PAIR}.out" COMMAND_ERROR_IS_FATAL ANY)
