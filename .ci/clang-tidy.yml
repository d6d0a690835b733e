# Each check left out has its reason here:
#   easily-swappable-parameters  rows and columns are plain numbers
#   exception-escape             a test helper may simply die of one
#   avoid-c-arrays               string constants and stdio buffers are arrays
#   use-trailing-return-type, braces-around-statements, isolate-declaration,
#   magic-numbers, identifier-length
#                                taste
Checks: >
  bugprone-*, clang-analyzer-*, modernize-*, performance-*, portability-*,
  readability-*,
  -bugprone-easily-swappable-parameters, -bugprone-exception-escape,
  -modernize-avoid-c-arrays, -modernize-use-trailing-return-type,
  -readability-braces-around-statements, -readability-isolate-declaration,
  -readability-magic-numbers, -readability-identifier-length
WarningsAsErrors: '*'
HeaderFilterRegex: '/tests/'
