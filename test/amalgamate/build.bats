#!/usr/bin/env bats
# The build's own rules for the source forms, on a library of one function.

load forms

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  put generic/source/CMakeLists.txt <"$CLX_SOURCE/generic/source/CMakeLists.txt"
  put generic/source/forms/clx.inc <<<'#include "families/small.inc"'
  put generic/lib/small/one.cl <<<'static inline int clx_one(void) { return 1; }'
  touch generic/source/prelude.h
  put CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.25)
project(small NONE)
set(CLX_SHARE_DIR "${PROJECT_BINARY_DIR}/share")
set(CLX_PKGDATADIR share)
foreach(program amalgamate check-form)
  add_executable(${program} IMPORTED)
  set_target_properties(${program} PROPERTIES IMPORTED_LOCATION "$ENV{CLX_BUILD}/utils/amalgamate/${program}")
endforeach()
add_custom_target(clx-libraries)
add_subdirectory(generic/source)
CMAKE
  cmake -S . -B out -G Ninja -DCLX_CLANG="$(command -v "clang-$CLX_LLVM")"
}

# stops MESSAGE CODE: with that code in the library no build passes, or changes share/.
stops() {
  put generic/lib/small/fault.cl <<<"$2"
  cp -rT out/share before
  for _ in first second; do
    run ! cmake --build out --target clx-libraries -- -k 0
    printed "$1"
    diff -r before out/share
  done
}

@test "a fault stops the build and leaves no output" {
  stops "does not compile" 'static inline int clx_two(void) { return absent; }'
  silently find out/share -type f
}

@test "a fault leaves the earlier output as it was" {
  cmake --build out --target clx-libraries
  grep -q clx_one out/share/clx.cl
  grep -q clx_one out/share/index.json
  stops "the private name '__two' escapes" 'static inline int __two(void) { return 2; }'
  stops "'clx_two' escapes as a symbol" 'int clx_two(void) { return 2; }'
}
