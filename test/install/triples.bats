#!/usr/bin/env bats
# CLX_EXTRA_TRIPLES, with the build's own rules and tools but only the remainders.

load ../commands

# configure ENTRIES
configure() {
  cat >CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.25)
project(small NONE)
set(PROJECT_SOURCE_DIR "$ENV{CLX_SOURCE}")
set(CLX_SHARE_DIR "${PROJECT_BINARY_DIR}/share")
set(CLX_PKGDATADIR share)
set(CLX_LIBRARY_SOURCES lib/remainder/remainder.cl)
add_executable(prepare-builtins IMPORTED)
set_target_properties(prepare-builtins PROPERTIES IMPORTED_LOCATION "${PREPARE_BUILTINS}")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(ClxFindLLVM)
include(ClxLibrary)
add_subdirectory("${PROJECT_SOURCE_DIR}/generic/cpu" cpu)
include(ClxExtraTriples)
CMAKE
  cmake -S . -B out -G Ninja -DCLX_LLVM_VERSION="$CLX_LLVM" -DCLX_EXTRA_TRIPLES="$1" \
    -DPREPARE_BUILTINS="$CLX_BUILD/utils/prepare-builtins/prepare-builtins"
}

# link_kernel LIBRARY CLANG_OPTION...
link_kernel() {
  silently llvm nm -u "out/share/$1"
  "clang-$CLX_LLVM" "${@:2}" -Xclang -cl-ext=+cl_khr_fp16,+cl_khr_fp64 -Wno-psabi -O1 \
    -fno-strict-aliasing -I "$CLX_BUILD/include" -emit-llvm -c "$BATS_TEST_DIRNAME/cpu_kernel.cl" \
    -o kernel.bc
  llvm link --only-needed --internalize kernel.bc "out/share/$1" -o linked.bc
  llvm nm -u linked.bc >undefined.txt
  lacks _Z undefined.txt
}

# Nothing is inlined and the back end's default is this processor, so a call whose two sides pass a
# vector differently goes wrong.
run_kernel() {
  "llc-$CLX_LLVM" -O1 -mcpu=native -relocation-model=pic -filetype=obj linked.bc -o kernel.o
  cc kernel.o -lm -Wl,--defsym=main=has_wrong_results
  ./a.out
}

@test "x86-64 gives exact results at every width" {
  [[ $(uname -m) == x86_64 ]] || skip "not an x86-64 machine"
  configure x86_64-pc-linux-gnu
  cmake --build out
  link_kernel x86_64-pc-linux-gnu.bc -target x86_64-pc-linux-gnu
  run_kernel
  # A function that stays a call would meet callers compiled for other processors.
  llvm dis out/share/x86_64-pc-linux-gnu.bc -o library.ll
  lacks '^define internal' library.ll
}

@test "a named processor decides how wide vectors are passed" {
  grep -qw avx2 /proc/cpuinfo || skip "the processor lacks AVX2"
  configure x86_64-pc-linux-gnu:haswell
  cmake --build out
  link_kernel x86_64-pc-linux-gnu-haswell.bc -target x86_64-pc-linux-gnu -march=haswell
  run_kernel
}

@test "AArch64 has every type" {
  configure aarch64-linux-gnu
  cmake --build out
  link_kernel aarch64-linux-gnu.bc -target aarch64-linux-gnu
}

@test "a bad entry is named" {
  for entry in nonsense-linux-gnu x86_64-pc-linux-gnu:nonsense 'x86_64 aarch64' ../x86_64 \
    powerpc64-linux-gnu nvptx--nvidiacl:sm_80; do
    run -1 configure "$entry"
    output=$(tr -s ' \n' ' ' <<<"$output")
    printed "CLX_EXTRA_TRIPLES:"
    printed "'$entry'"
  done
}
