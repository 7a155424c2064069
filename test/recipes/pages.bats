#!/usr/bin/env bats
# Runs the code of the manual, as it stands there. Each page has a Python file and one program.

load ../commands

check() {
  needs_python pyopencl pytest
  export PYOPENCL_NO_CACHE=1 PYTHONDONTWRITEBYTECODE=1
  run "$PYTHON" -m pytest -q -rs -p no:cacheprovider --basetemp=pytest "$BATS_TEST_DIRNAME/$1"
  ((status == 0))
  [[ $output != *SKIPPED* ]] || skip "$(grep -m1 SKIPPED <<<"$output")"
}

@test "README.md" {
  check test_readme.py
}

@test "remainders.md" {
  check test_remainders.py
}

@test "divisors.md" {
  check test_divisors.py
}

@test "random.md" {
  check test_random.py
}

@test "frameworks.md" {
  check test_frameworks.py
}

@test "the languages of reference.md" {
  check test_headers.py
}
