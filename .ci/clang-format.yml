BasedOnStyle: Google
Standard: c++11
ColumnLimit: 80
DerivePointerAlignment: false
AllowShortCaseLabelsOnASingleLine: true
