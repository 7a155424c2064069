#!/usr/bin/env bats
# A kernel with many calls keeps them as calls. bench/link_growth.py measures what that saves.

load ../commands
load many_calls

# write_kernel COUNT STATEMENT: the statement is repeated, with I as its number.
write_kernel() {
  local i
  echo '#include <clx/clx.h>
static inline __attribute__((always_inline)) float wrap(float x, float y) { return fmod(x, y); }
kernel void k(global float *p) {' >k.cl
  for ((i = 0; i < $1; ++i)); do
    echo "${2//I/$i};"
  done >>k.cl
  echo '}' >>k.cl
}

@test "their values on PoCL" {
  [[ $CLX_LLVM == 15 ]] || skip "PoCL 3.1 reads no newer bitcode"
  run_inlined
  link_called generic called.bc
  values_of called.bc | diff inlined.txt -
}

@test "a few calls are inlined and many are not, on every target" {
  for target in generic spirv nvptx 'amdgcn --cpu gfx90a'; do
    read -ra words <<<"$target"
    write_kernel 16 'p[I] = clx_remainder(p[I], p[I + 1])'
    clx-link --target "${words[@]}" k.cl -o k.bc
    llvm dis k.bc
    lacks 'call .*clx_remainder' k.ll
    write_kernel 250 'p[I] = clx_remainder(p[I], p[I + 1]) + wrap(p[I], 3)'
    clx-link --target "${words[@]}" k.cl -o k.bc
    llvm dis k.bc
    [[ $(grep -c 'call .*clx_remainderff' k.ll) -eq 250 && $(grep -c 'call .*4fmodff' k.ll) -eq 250 ]]
  done
}

@test "so it is with libclc's builtins, among many branches too" {
  write_kernel 4 'p[I] = sin(p[I + 1])'
  silently clx-link --target nvptx k.cl -o k.ptx
  lacks call k.ptx
  write_kernel 150 'if (p[I] > 0) p[I] = sin(p[I + 1])'
  silently clx-link --target nvptx k.cl -o k.bc
  [[ $(llvm dis k.bc -o - | grep -c 'call .*3sinf') -eq 150 ]]
}

@test "SPIR-V does not take those calls for the driver's" {
  needs_translator
  write_kernel 250 'p[I] = fmod(p[I], p[I + 1])'
  silently clx-link --target spirv k.cl -o k.spv
  spirv-val k.spv
  spirv-dis k.spv -o k.txt
  [[ $(grep -c 'OpFunctionCall .*fmod' k.txt) -eq 250 ]]
  lacks 'OpExtInst .* fmod|OpFRem|OpFMod|_Z4fmod' k.txt
}

@test "a char3 is passed with a fourth element of 0, which Intel's compiler needs" {
  link_called spirv k.bc
  grep 'define .*<4 x i8> @clx_called_.*(<4 x i8> ' called.txt
  grep -E 'shufflevector <3 x i8> %[0-9]+, <3 x i8> zeroinitializer, .* i32 2, i32 3>' called.txt
}

@test "ptxas takes a call of each kind of signature" {
  needs_cuda
  silently clx-link --target nvptx --cpu sm_80 -DMANY "$BATS_TEST_DIRNAME/many_calls.cl" -o k.ptx
  grep '\.func .*clx_remquo' k.ptx
  silently ptxas -arch sm_80 k.ptx -o k.cubin
}

@test "a function long enough to be cut up keeps every call in machine code" {
  write_kernel 800 'p[I] = clx_remainder(p[I], p[I + 1])'
  silently clx-link --target nvptx k.cl -o k.ptx
  [[ $(sed -n '/\.entry k(/,/^}/p' k.ptx | grep -c clx_remainder) -eq 800 ]]
  silently clx-link --target amdgcn --cpu gfx90a k.cl -o k.hsaco
  [[ $(llvm objdump --disassemble-symbols=k k.hsaco | grep -c s_swappc) -eq 800 ]]
  llvm readelf --notes k.hsaco >notes.txt
  lacks 'uses_dynamic_stack: *true' notes.txt
}
