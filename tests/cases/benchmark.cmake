# The benchmark, beside one program that agrees with ours and one that does not.

add_test(NAME benchmark/golygons COMMAND benchmark golygons 2
  "$<TARGET_FILE:golygons_oracle>" "$<TARGET_FILE:betsy>")
set(figures " *[0-9.]+ s +[0-9.]+ MiB +[0-9.]+x  [^\n]*")
set_property(TEST benchmark/golygons PROPERTY PASS_REGULAR_EXPRESSION "\
${figures}/golygons
${figures}/golygons_oracle
${figures}/betsy .OUTPUT DIFFERS.
")
