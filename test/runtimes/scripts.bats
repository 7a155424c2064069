#!/usr/bin/env bats
# The scripts that install runtimes and check them, with a micromamba that downloads nothing.

load runtimes

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  export CLX_RUNTIMES=$PWD/store PATH=$PWD/bin:$PATH
  mkdir bin
}

# Its body has the folder to make as $prefix.
mock_micromamba() {
  # shellcheck disable=SC2016
  printf '#!/bin/bash\nwhile [[ $1 != --prefix ]]; do shift; done\nprefix=$2\n%s\n' "$1" >bin/micromamba
  chmod +x bin/micromamba
}

@test "an unknown runtime, a missing command and an unknown row are named" {
  run -2 with_runtime.sh pocl9 true
  printed "there is no runtime 'pocl9'"
  run -2 with_runtime.sh intel
  printed "no command was given"
  run -2 check_runtimes.sh pocl3:spirv
  printed "'pocl3:spirv' is none of"
  [[ ! -e store ]]
}

@test "a runtime is installed once, and the command gets its arguments and gives its status" {
  # shellcheck disable=SC2016
  mock_micromamba 'mkdir -p "$prefix/bin" && echo installed >>"$BATS_TEST_TMPDIR/log"'
  run -0 --separate-stderr with_runtime.sh clang8 printf '[%s]' 'a b' '*'
  [[ $output == '[a b][*]' ]]
  run -7 with_runtime.sh clang8 bash -c 'exit 7'
  [[ $(<log) == installed ]]
}

@test "a runtime that fails to install is a failure, and leaves nothing half made" {
  # shellcheck disable=SC2016
  mock_micromamba 'mkdir -p "$prefix/etc/OpenCL/vendors"; exit 1'
  run -2 with_runtime.sh intel touch ran
  printed "could not install intel"
  [[ ! -e ran && ! -e store/intel ]]
  run -2 check_runtimes.sh --slice pocl7
  printed "pocl7:spirv      DID NOT FINISH"
  printed "pocl7:source     DID NOT FINISH"
}
