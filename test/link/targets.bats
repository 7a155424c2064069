#!/usr/bin/env bats
# clx-link makes what each target's consumers accept.

load ../commands

families=$BATS_TEST_DIRNAME/families.cl

@test "every name and triple links without a word" {
  for target in generic amdgcn nvptx spirv spir64 spirv64-unknown-unknown "${TRIPLES[@]}"; do
    silently clx-link --target "$target" "$families" -o out.bc
    llvm dis out.bc
    grep '^define .*@families(' out.ll
    lacks 'call .*(clx_|remquo)' out.ll
  done
}

@test "the oldest and the newest languages link" {
  local pair
  for pair in {generic,spirv}:{CL1.1,CLC++1.0} {generic,amdgcn,nvptx,spirv}:CLC++2021; do
    silently clx-link --target "${pair%:*}" "-cl-std=${pair#*:}" "$families" -o out.bc
  done
}

@test "nvptx means the CUDA triple" {
  clx-link --target nvptx "$families" -o out.bc
  llvm dis out.bc -o - | grep 'target triple = "nvptx64-nvidia-cuda"'
}

@test "unused library code is dropped" {
  echo 'kernel void k(global int *x) { *x = 1; }' >k.cl
  clx-link --target generic k.cl -o out.bc
  llvm dis out.bc
  [[ $(grep -cE '^(define|declare)' out.ll) -eq 1 ]]
}

@test "calls are inlined although their structs have the same members" {
  cat >k.cl <<'CL'
#include <clx/divisor.h>
kernel void k(global int *a, global uint *b) {
  a[0] = clx_div(a[1], clx_make_divisor_int(a[2]));
  b[0] = clx_div(b[1], clx_make_divisor_uint(b[2]));
}
CL
  for target in generic amdgcn nvptx spirv; do
    clx-link --target "$target" k.cl -o out.bc
    llvm dis out.bc
    [[ $(grep -c '^define' out.ll) -eq 1 ]]
  done
}

@test "a scalar kernel stays scalar for the CPU runtime to vectorise" {
  echo 'kernel void k(global int *x) { for (int i = 0; i < 64; ++i) x[i] += x[i + 64]; }' >k.cl
  clx-link --target generic k.cl -o out.bc
  llvm dis out.bc
  lacks '<[0-9]+ x ' out.ll
}

@test "PTX is complete and for the chosen processor" {
  for triple in nvptx64-nvidia-cuda nvptx64--nvidiacl; do
    silently clx-link --target "$triple" --cpu sm_80 "$families" -o out.ptx
    grep '^\.target sm_80' out.ptx
    grep '\.entry families' out.ptx
    lacks '\.extern' out.ptx
  done
}

@test "ptxas accepts the PTX" {
  needs_cuda
  for kernel in "$families" "$BATS_TEST_DIRNAME/exact.cl"; do
    silently clx-link --target nvptx "$kernel" -o out.ptx
    silently ptxas -arch=sm_90 out.ptx -o out.cubin
  done
}

@test "code objects have no undefined symbol" {
  for cpu in gfx90a gfx1030 gfx1100; do
    silently clx-link --target amdgcn --cpu "$cpu" "$families" -o out.hsaco
    llvm readelf --notes --dyn-syms out.hsaco >elf.txt
    grep "amdgcn-amd-amdhsa--$cpu" elf.txt
    grep ' families\.kd$' elf.txt
    silently llvm nm --undefined-only out.hsaco
  done
}

@test "the vendor supplies the other builtins under any option" {
  echo 'kernel void k(global float *x) { *x = sin(*x) + sqrt(*x); barrier(CLK_LOCAL_MEM_FENCE); }' >k.cl
  for option in -cl-std=CL1.2 -cl-fast-relaxed-math -cl-opt-disable; do
    silently clx-link --target amdgcn --cpu gfx1100 "$option" k.cl -o out.hsaco
    silently clx-link --target nvptx "$option" k.cl -o out.ptx
  done
}

@test "SPIR-V is valid and a float kernel asks for no other float type" {
  needs_translator
  silently clx-link --target spirv "$families" -o out.spv
  spirv-val out.spv
  spirv-dis out.spv -o out.txt
  grep 'OpEntryPoint Kernel .* "families"' out.txt
  lacks 'OpCapability (Float16|Float64|Vector16|GenericPointer)' out.txt
  lacks remquo out.txt
}

@test "SPIR-V asks for half and double where the kernel uses them" {
  needs_translator
  silently clx-link --target spirv "$BATS_TEST_DIRNAME/exact.cl" -o out.spv
  spirv-val out.spv
  spirv-dis out.spv -o out.txt
  grep 'OpCapability Float16$' out.txt
  grep 'OpCapability Float64' out.txt
}

# Lists in capabilities.txt what the SPIR-V of this kernel asks for.
list_capabilities() {
  printf '#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n%s\n' "$1" >k.cl
  clx-link --target spirv k.cl -o out.spv
  spirv-dis out.spv | sed -n 's/ *OpCapability //p' >capabilities.txt
}

@test "SPIR-V asks for Float16 wherever a half is more than pointed to" {
  needs_translator
  for kernel in 'kernel void k(global half *p) { p[0] = 1; }' \
    'kernel void k(global float *p, half h) { p[0] = h; }' 'kernel void k(half unused) {}' \
    'kernel void k(global half4 *p) {}' 'struct S { half h; }; kernel void k(global struct S *p) {}' \
    'constant half t[] = {1, 2}; kernel void k(global float *x, int i) { *x = vload_half(i, t); }'; do
    list_capabilities "$kernel"
    grep -x Float16 capabilities.txt
  done
  list_capabilities 'kernel void k(global half *h) { vstore_half4(vload_half4(9, h + 1), 0, h); }'
  grep -x Float16Buffer capabilities.txt
  lacks '^Float16$' capabilities.txt
}

@test "SPIR-V is valid when a struct has a constant array" {
  needs_translator
  cat >k.cl <<'CL'
#include <clx/random.h>
typedef struct { ulong first, rest[4]; } Mine;
kernel void k(global Mine *mine, global clx_stream *stream, ulong n) {
  const Mine value = {n, {1, 2, 3, 4}};
  *mine = value;
  *stream = clx_make_stream(n, n, n);
}
CL
  clx-link --target spirv k.cl -o out.spv
  spirv-val out.spv
}

@test "an unchanged kernel gets remquo from the library and not the vendor" {
  cat >marked.cl <<'CL'
__attribute__((overloadable)) float remquo(float x, float y, global int *quo) { return *quo = 1234567; }
CL
  for triple in "${TRIPLES[@]}"; do
    "clang-$CLX_LLVM" -target "$triple" -nogpulib -cl-no-stdinc -O2 -emit-llvm -c marked.cl
    cpu=()
    [[ $triple != amdgcn* ]] || cpu=(--cpu gfx90a)
    llvm dis marked.bc -o - | grep -v '^!llvm.module.flags' | llvm as -o library.bc
    clx-link --target "$triple" "${cpu[@]}" --library library.bc "$BATS_TEST_DIRNAME/unchanged.cl" -o out.bc
    llvm dis out.bc -o - | grep 'store i32 1234567'
  done
}

@test "macros, include folders and the language version reach Clang" {
  mkdir 'my headers'
  echo '#define FROM_HEADER 1' >'my headers/mine.h'
  cat >k.cl <<'CL'
#include <mine.h>
#if !(FROM_HEADER && JOINED == 2 && APART == 3 && __OPENCL_C_VERSION__ == VERSION)
#error an option was lost
#endif
kernel void k(void) {}
CL
  options=(--target generic -I 'my headers' -DJOINED=2 -D 'APART=(1 + 2)' k.cl -o out.bc)
  silently clx-link "${options[@]}" -DVERSION=120
  silently clx-link "${options[@]}" -DVERSION=200 -cl-std=CL2.0
}

@test "the headers learn which names the kernel has, however it spells them" {
  echo '#define FROM_HEADER clx_mod' >mine.h
  cat >k.cl <<'CL'
#include <clx/clx.h>
#include "mine.h"
#define PASTED(name) clx_##name
kernel void k(global int *n, clx_divisor_int d) {
  *n = FROM_HEADER(*n, d) + PASTED(div)(*n, d) + FROM_OPTION(*n, d); // clx_divmod
  _Static_assert(CLX_DETAIL_USES_clx_mod + CLX_DETAIL_USES_clx_div + CLX_DETAIL_USES_clx_ceildiv == 3, "");
}
#if defined(CLX_DETAIL_USES_clx_divmod) || !defined(CLX_DETAIL_PRUNED)
#error a name from a comment or from the library was counted
#endif
CL
  silently clx-link --target generic -DFROM_OPTION=clx_ceildiv k.cl -o out.bc
}

@test "an argument that may lose bits warns on every target, and -Werror lets it pass" {
  cat >k.cl <<'CL'
#include <clx/clx.h>
kernel void k(global int *n, global float *x, long wide, clx_philox g) {
  n[0] = clx_div(n[1], clx_make_divisor_int(wide));
  n[2] = clx_uniform_int(g, 0, 0, wide);
  x[0] = clx_fmod(x[1], wide);
}
CL
  for pair in {generic,amdgcn,nvptx,spirv}:bc source:cl; do
    run -0 clx-link --target "${pair%:*}" -Werror k.cl -o "out.${pair#*:}"
    [[ $(grep -o '^k.cl:.*warning: .*may lose bits' <<<"$output" | cut -d: -f2 | xargs) == '3 4 5' ]]
    silently clx-link --target "${pair%:*}" -w k.cl -o "out.${pair#*:}"
  done
}

@test "the headers link in every language version" {
  for target in generic amdgcn nvptx spirv; do
    for version in CL1.2 CL2.0 CL3.0; do
      silently clx-link --target "$target" -cl-std="$version" "$families" -o out.bc
      llvm dis out.bc
      lacks '^declare .*remquo' out.ll
    done
  done
}

@test "odd file names are only file names" {
  # shellcheck disable=SC2016
  name='a "b" '\''c'\'' $(touch ran) `touch ran` 100% ;é'
  mkdir "$name"
  cp "$families" "$name/$name.cl"
  cp "$SHARE/amdgcn-amd-amdhsa.bc" "$name/$name.bc"
  silently clx-link --target amdgcn --cpu gfx90a --library "$name/$name.bc" "$name/$name.cl" \
    -o "$name/$name.hsaco"
  [[ -s $name/$name.hsaco && ! -e ran ]]
  cp "$families" ./-k.cl
  silently clx-link --target generic -o out.bc -- -k.cl
}

@test "a kernel saved with a byte-order mark and CRLF links to the same module" {
  cp "$families" k.cl
  clx-link --target generic k.cl -o clean.bc
  { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$families"; } >k.cl
  silently clx-link --target generic k.cl -o saved.bc
  cmp clean.bc saved.bc
}

@test "a kernel can come through a pipe" {
  echo 'kernel void piped(void) {}' | clx-link --target generic /dev/stdin -o out.bc
  llvm nm out.bc | grep 'T piped'
}

@test "--help and --version" {
  run -0 clx-link --help
  printed --target
  run -0 clx-link --version
  printed "(LLVM $CLX_LLVM."
}
