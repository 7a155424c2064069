#!/usr/bin/env bats
# clx-link takes the names that GPU users have. bad_input.bats has those that it refuses.

load ../commands

kernel=$BATS_TEST_DIRNAME/unchanged.cl

@test "a newer NVIDIA processor gets PTX for the newest earlier one that LLVM knows" {
  "llc-$CLX_LLVM" -mtriple=nvptx64 -mcpu=help </dev/null 2>&1 |
    sed -nE 's/^ *sm_([0-9]+) .*/\1/p' | sort -nu >known.txt
  for number in 86 87 89 90 100 199; do
    silently clx-link --target nvptx --cpu "sm_$number" "$kernel" -o out.ptx
    grep -x "\.target sm_$(awk -v most=$number '$1 <= most' known.txt | tail -1)" out.ptx
  done
}

@test "ptxas takes that PTX for the named processor" {
  needs_cuda
  for cpu in sm_89 sm_90a sm_100f sm_120; do
    silently clx-link --target nvptx --cpu $cpu "$kernel" -o out.ptx
    silently ptxas -arch $cpu out.ptx -o out.cubin
  done
}

@test "a code object has the target ID that was given" {
  local pair
  for pair in gfx90a:xnack-{=gfx90a:xnack-,:sramecc+=gfx90a:sramecc+:xnack-} gfx1010:xnack+=gfx1010:xnack+; do
    silently clx-link --target amdgcn --cpu "${pair%=*}" "$kernel" -o out.hsaco
    llvm readelf --notes --file-header out.hsaco >elf.txt
    grep -F "amdhsa.target:   'amdgcn-amd-amdhsa--${pair#*=}'" elf.txt
  done
}

@test "HIP code finds the functions that take a pointer" {
  cat >k.hip <<'HIP'
#include <clx/host.h>
#define DEVICE __attribute__((device))
typedef float float4 __attribute__((ext_vector_type(4)));
typedef int int4 __attribute__((ext_vector_type(4)));
typedef unsigned uint4 __attribute__((ext_vector_type(4)));
DEVICE float clx_remquo(float, float, int *);
DEVICE float4 clx_remquo(float4, float4, int4 *);
DEVICE uint4 clx_divmod(uint4, clx_divisor_uint, uint4 *);
DEVICE float4 clx_uniform_float4(clx_stream *, float, float);
DEVICE _Float16 clx_fmod(_Float16, _Float16) __asm__("_Z8clx_fmodDhDh");
__attribute__((used)) DEVICE _Float16 halves(_Float16 x, _Float16 y) { return clx_fmod(x, y); }
__attribute__((used)) DEVICE float4 all(float4 x, int *quo, int4 *quos, uint4 *n, clx_divisor_uint d, clx_stream *s) {
  n[0] = clx_divmod(n[1], d, n + 2);
  return clx_remquo(x.x, x.y, quo) + clx_remquo(x, x.wzyx, quos) + clx_uniform_float4(s, 0, 1);
}
HIP
  "clang-$CLX_LLVM" -x hip --offload-arch=gfx90a --cuda-device-only -nogpulib -nogpuinc \
    --no-gpu-bundle-output -I "$CLX_BUILD/include" -O1 -emit-llvm -c k.hip -o k.bc
  llvm nm -u k.bc | grep _Z10clx_remquoffPi
  llvm link --only-needed --internalize k.bc "$SHARE/amdgcn-amd-amdhsa.bc" -o linked.bc
  silently llvm nm -u linked.bc
  # A call is not inlined if it passes other types than the function takes.
  "opt-$CLX_LLVM" -O2 -inline-threshold=1000000 -S linked.bc -o inlined.ll
  grep '^define .*@_Z3all' inlined.ll
  lacks 'call .*@_Z[0-9]+clx_' inlined.ll
}

@test "every export with a generic pointer has HIP's symbol too" {
  grep U3AS4 "$BATS_TEST_DIRNAME/exports.txt" | llvm cxxfilt | sed 's/ AS4//g' | sort >wanted.txt
  llvm nm -gjU "$SHARE/amdgcn-amd-amdhsa.bc" | grep -v U3AS | llvm cxxfilt | grep -F '*' | sort |
    diff wanted.txt -
  grep -x 'clx_remquo(float, float, int\*)' wanted.txt
}
