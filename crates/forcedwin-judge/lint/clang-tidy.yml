# The judge fixes the parameters, and a solution is a .cpp file that is included.
Checks: >
  bugprone-*, performance-*, clang-analyzer-*,
  -bugprone-easily-swappable-parameters, -bugprone-exception-escape
WarningsAsErrors: '*'
HeaderFilterRegex: 'solution\.cpp'
