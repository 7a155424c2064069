#!/usr/bin/env bats
# A kernel's fast-math reaches its own operations and none of the library's, down to machine code.

load ../commands

exact=$BATS_TEST_DIRNAME/exact.cl
relaxed=(-cl-fast-relaxed-math -cl-mad-enable)

# unchanged_by_fast_math SUFFIX ARGUMENT...
unchanged_by_fast_math() {
  clx-link "${@:2}" "$exact" -o "strict.$1"
  clx-link "${@:2}" "${relaxed[@]}" "$exact" -o "relaxed.$1"
  cmp "strict.$1" "relaxed.$1"
}

@test "PTX is the same with and without" {
  unchanged_by_fast_math ptx --target nvptx
  # ptxas may fuse an operation that names no rounding.
  lacks '^\s*(add|sub|mul)(\.ftz)?\.f(16|32|64)' relaxed.ptx
}

@test "AMDGPU code is the same with and without" {
  unchanged_by_fast_math hsaco --target amdgcn --cpu gfx90a
}

@test "SPIR-V has no fast-math decoration and forbids contraction" {
  needs_translator
  clx-link --target spirv "${relaxed[@]}" "$exact" -o out.spv
  spirv-dis out.spv -o out.txt
  lacks FPFastMathMode out.txt
  [[ $(grep -c ContractionOff out.txt) -eq $(grep -c OpEntryPoint out.txt) ]]
}

@test "generic bitcode has no fast-math flag or attribute" {
  clx-link --target generic "${relaxed[@]}" -cl-denorms-are-zero "$exact" -o out.bc
  llvm dis out.bc
  grep ' fmul ' out.ll
  lacks ' (fast|reassoc|contract|arcp|afn|nsz) |-fp-math"="true|fmuladd' out.ll
}

@test "the kernel's own division does become approximate" {
  echo 'kernel void k(global float *x) { x[0] = x[1] / x[2]; }' >k.cl
  clx-link --target amdgcn --cpu gfx90a k.cl -o strict.hsaco
  clx-link --target amdgcn --cpu gfx90a "${relaxed[@]}" k.cl -o relaxed.hsaco
  run -1 cmp strict.hsaco relaxed.hsaco
}

@test "linking as the manual warns against does change the library" {
  compile=("clang-$CLX_LLVM" -target amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2 -S "$exact"
    -I "$CLX_BUILD/include" -Xclang -mlink-builtin-bitcode -Xclang "$SHARE/amdgcn-amd-amdhsa.bc")
  "${compile[@]}" -o strict.s
  "${compile[@]}" "${relaxed[@]}" -o relaxed.s
  run -1 cmp strict.s relaxed.s
}
