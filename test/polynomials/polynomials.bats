#!/usr/bin/env bats

load ../commands

@test "the script prints the coefficients that ship" {
  local folder=$CLX_SOURCE/generic/lib/math
  python3 "$folder/fit_polynomials.py" >printed.inc
  diff <(tr -d ' \n' <printed.inc) <(tr -d ' \n' <"$folder/polynomials.inc")
}
