#!/usr/bin/env bats
# Modules keep clear of what runtimes and PTX get wrong. The harness's shapes/ checks run such code.

load ../commands

# A 3-vector or a struct by value, in a line of IR.
fragile='<3 x |byval'

@test "no function that a library leaves as a call takes a 3-vector or a struct" {
  for triple in spir64-- spirv64--; do
    llvm dis "$SHARE/$triple.bc" -o - | grep -A1 '^; Function Attrs:.* noinline' | grep ^define >calls.ll
    grep -q shift_mod calls.ll
    lacks "$fragile" calls.ll
  done
}

@test "nor does a call of the kernel's own, while others stay calls" {
  cat >k.cl <<'CL'
#include <clx/compat/xla.h>
#define CALLED __attribute__((noinline))
CALLED float3 triple(float x) { return x; }
CALLED uint shaped(clx_xla_shape s, clx_philox g) { return clx_xla_random_uint(g, s, 0); }
CALLED float4 plain(float4 x) { return x * x; }
kernel void k(global float4 *x, clx_xla_shape s, clx_philox g) {
  x[0] = plain(x[1]) + triple(x[2].x).xyzz + shaped(s, g);
}
CL
  for target in generic spirv; do
    clx-link --target $target k.cl -o k.bc
    llvm dis k.bc -o - | grep ' call .*@[a-z]*(' >calls.ll
    grep @plain calls.ll
    lacks "$fragile" calls.ll
  done
}

@test "a struct argument is copied only if the kernel may write to it" {
  cat >k.cl <<'CL'
typedef struct { int item[64]; } Table;
kernel void k(global int *x, Table t) {
  WRITE;
  x[0] = t.item[x[1]];
}
CL
  for target in generic spirv; do
    clx-link --target $target -DWRITE= k.cl -o reads.bc
    llvm dis reads.bc
    lacks alloca reads.ll
    for write in 't.item[x[2]] = 1' 'int *p = t.item; p[x[2]] = 1' 'vstore2(1, x[2], t.item)'; do
      clx-link --target $target "-DWRITE=$write" k.cl -o writes.bc
      llvm dis writes.bc -o - | grep 'alloca %struct.Table'
    done
  done
}

write_constant_kernels() {
  cat >k.cl <<'CL'
#include <clx/compat/xla.h>
constant long primes[] = {2, 3, 5, 7}, squares[] = {1, 4, 9, 16};
constant long *constant tables[] = {primes, squares};
typedef struct { constant long *items; int i; } View;
typedef struct { long items[40]; } Big;
__attribute__((noinline)) long at(View v) { return v.items[v.i]; }

kernel void argument(global ulong *o, constant long *dims, constant Big *big, constant float *f) {
  o[0] = clx_make_xla_shape(dims, 1).count + vload4(1, f).y;
  *(global Big *)(o + 1) = *big;
}
kernel void table(global long *o, int i) { *o = primes[i]; }
kernel void either(global long *o, constant long *p, int i) {
  *o = (i < 0 ? p : squares)[i] + at((View){p, i}) + at((View){tables[i & 1], i});
}
CL
}

# The loads of a kernel in k.ptx, but for those of its parameters.
loads_of() {
  sed -n "/\.entry $1(/,/^}/p" k.ptx | grep -oE '\bld\.[a-z]+' | grep -v ld.param | sort -u | xargs
}

@test "cases of a switch that share a block make valid SPIR-V" {
  needs_translator
  cat >k.cl <<'CL'
kernel void cases(global float *out, uint c) {
  float x = out[0];
  switch (c) { case 0: case 1: break; default: out[2] = x; x = out[5]; }
  if (c != 2 && c != 3 && c != 7) { out[3] = x; x = out[6]; }
  out[0] = x;
}
CL
  for option in -w -cl-opt-disable; do
    silently clx-link --target spirv $option k.cl -o k.spv
    spirv-val k.spv
  done
}

@test "PTX reads a constant argument from global memory, and a table where it lies" {
  write_constant_kernels
  for target in nvptx64-nvidia-cuda nvptx64--nvidiacl; do
    silently clx-link --target $target k.cl -o k.ptx
    [[ $(loads_of argument) == ld.global ]]
    [[ $(loads_of table) == ld.const ]]
    grep '\.const .* primes\[' k.ptx
    grep -F '{generic(primes), generic(squares)}' k.ptx
    lacks '\.ptr \.const' k.ptx
    # Only the list of tables is sure to be in constant memory.
    [[ $(sed -n '/\.entry either(/,/^}/p' k.ptx | grep -c 'ld\.const') -eq 1 ]]
    # A generic load, which newer LLVMs write without a sign.
    [[ $(sed -n '/\.func .* at($/,/^}/p' k.ptx | grep -cE 'ld\.[ub]64') -eq 1 ]]
  done
}

@test "ptxas takes that PTX" {
  needs_cuda
  write_constant_kernels
  clx-link --target nvptx --cpu sm_80 k.cl -o k.ptx
  silently ptxas -arch sm_80 k.ptx -o k.cubin
}
