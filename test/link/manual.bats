#!/usr/bin/env bats
# Runs the commands of docs/linking.md as they stand there.

load ../commands
load manual

# The opcodes of float remquo with a global pointer in a module, and of no other function.
remquo_in() {
  llvm extract --func=_Z6remquoffPU3AS1i "$1" -S -o - |
    sed -nE '/^define/,/^}/s/^  (%[^ ]+ = )?([a-z]+).*/\2/p'
}

has_our_remquo() {
  remquo_in "$1" >found.txt
  remquo_in "$SHARE/$2.bc" >ours.txt
  [[ -s ours.txt ]]
  cmp found.txt ours.txt
}

# Follows the recipe of a target, for a kernel of clx functions and for an unchanged one.
follow_recipe() {
  for kernel in families unchanged; do
    cp "$BATS_TEST_DIRNAME/$kernel.cl" kernel.cl
    run_manual "$1"
  done
  has_our_remquo linked.bc "$2"
}

# Makes driver.bc for the triple, with a remquo that shows in any listing.
make_driver() {
  cat >driver.cl <<'CL'
__attribute__((overloadable)) float remquo(float x, float y, global int *quo) { return *quo = 1234567; }
CL
  "clang-$CLX_LLVM" -target "$1" -nogpulib -O2 -emit-llvm -c driver.cl -o driver.bc
}

@test "clx-link" {
  needs_translator
  cp "$BATS_TEST_DIRNAME/families.cl" kernel.cl
  run_manual clx-link
  [[ -s kernel.bc && -s kernel.spv && -s kernel.ptx && -s kernel.hsaco && -s out.cl ]]
}

@test "generic" {
  follow_recipe generic spir64--
}

@test "spirv" {
  needs_translator
  follow_recipe spirv spirv64--
  spirv-val kernel.spv
  spirv-dis kernel.spv -o kernel.txt
  lacks 'OpExtInst .* remquo' kernel.txt
}

@test "nvptx" {
  follow_recipe nvptx nvptx64--nvidiacl
  grep '\.entry unchanged' kernel.ptx
  lacks '\.extern' kernel.ptx
}

@test "amdgcn" {
  follow_recipe amdgcn amdgcn-amd-amdhsa
  llvm dis linked.bc
  lacks __ocml_remquo linked.ll
  silently llvm nm --undefined-only kernel.hsaco
}

@test "adding the clx functions leaves the driver its remquo" {
  for triple in "${TRIPLES[@]}"; do
    make_driver "$triple"
    library=$SHARE/$triple.bc run_manual 'Adding the .clx_. functions'
    llvm extract --func=_Z6remquoffPU3AS1i --func=_Z13clx_remainderff builtins.bc -S -o both.ll
    grep 'store i32 1234567' both.ll
    grep '^define .*@_Z13clx_remainderff' both.ll
  done
}

@test "overriding replaces the driver's remquo" {
  for triple in "${TRIPLES[@]}"; do
    make_driver "$triple"
    library=$SHARE/$triple.bc run_manual 'Overriding .remquo.'
    has_our_remquo builtins.bc "$triple"
  done
}
