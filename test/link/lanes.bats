#!/usr/bin/env bats
# Kernels with narrow draws, which clx-link makes scalar.

load ../commands

@test "they are split, and keep their values" {
  needs_translator
  check_with_pytest test_lanes.py
}

@test "scalar code is not paired into vectors" {
  cat >kernel.cl <<'TEXT'
kernel void k(global float *restrict out, global const float *restrict in) {
  for (int i = 0; i < 4; ++i)
    out[i] = in[i] * in[i + 4];
}
TEXT
  silently clx-link --target amdgcn --cpu gfx90a kernel.cl -o kernel.bc
  llvm dis kernel.bc
  grep 'fmul float' kernel.ll
  lacks 'fmul <' kernel.ll
}

@test "a divisor in a buffer is not copied to the stack" {
  cat >kernel.cl <<'TEXT'
#include <clx/divisor.h>
kernel void k(global ulong4 *n, global const clx_divisor_ulong *d) { *n = clx_div(*n, *d); }
TEXT
  silently clx-link --target generic kernel.cl -o kernel.bc
  llvm dis kernel.bc
  lacks alloca kernel.ll
}
