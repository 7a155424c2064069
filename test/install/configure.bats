#!/usr/bin/env bats
# CMake names the package to install when Clang or LLVM is missing or of another version.

load ../commands

# stops_with MESSAGE CMAKE_OPTION...
stops_with() {
  run -1 cmake -S "$CLX_SOURCE" -B out -G Ninja "${@:2}"
  output=$(tr -s ' \n' ' ' <<<"$output")
  printed "$1"
}

@test "a version of LLVM that is not installed" {
  stops_with "Install the package llvm-99-dev" -DCLX_LLVM_VERSION=99
}

@test "a missing or mismatched Clang" {
  stops_with "Install the package clang-$CLX_LLVM" -DCLX_LLVM_VERSION="$CLX_LLVM" -DCLX_CLANG=/absent
  printf '#!/bin/sh\necho clang version 14.0.6\n' >old-clang
  chmod +x old-clang
  stops_with "is version '14.0.6', but $CLX_LLVM is needed" -DCLX_CLANG="$PWD/old-clang"
}

@test "without their dependencies the tests are left out unless asked for" {
  hide=(-DCLX_LLVM_VERSION="$CLX_LLVM" -DCMAKE_FIND_ROOT_PATH="$PWD" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY)
  run -0 cmake -S "$CLX_SOURCE" -B out -G Ninja "${hide[@]}"
  printed "Not building clx-bench"
  printed libmpfr-dev
  [[ ! -e out/test ]]
  stops_with libgtest-dev -DCLX_BUILD_TESTS=ON
}
