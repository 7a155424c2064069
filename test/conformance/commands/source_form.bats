#!/usr/bin/env bats
# The source forms as text in front of a user's kernel. Their results are the source route's matter.

load conformance

forms() {
  printf '%s\n' "$SHARE"/{clx,remainder,divisor,random,compat/{xla,tf,jax,curand}}.cl
}

# compile <file> <clang option>...
compile() {
  "clang-$CLX_LLVM" -x cl -target spir64 -Wall -Wextra -Werror "${@:2}" "$1"
}

@test "each compiles as 1.2, 2.0 and 3.0, with or without half and double" {
  local form version without=-cl-ext=-cl_khr_fp16,-cl_khr_fp64,-__opencl_c_fp64
  for form in $(forms); do
    for version in 1.2 2.0 3.0; do
      { cat "$form" && echo 'kernel void k() {}'; } >kernel.cl
      silently compile kernel.cl -fsyntax-only -cl-std=CL$version
      silently compile kernel.cl -fsyntax-only -cl-std=CL$version -Xclang $without
    done
  done
}

@test "together they compile in every language, for SPIR and a CPU, optimised or not" {
  local version
  { forms | xargs cat && cat "$CLX_SOURCE/test/link/families.cl"; } >kernel.cl
  for version in CL1.0 CL1.1 CLC++1.0 CLC++2021; do
    silently compile kernel.cl -I "$CLX_BUILD/include" -fsyntax-only -cl-std=$version -w
  done
  for version in CL1.1 CLC++1.0; do
    silently compile kernel.cl -I "$CLX_BUILD/include" -c -cl-std=$version -w -target x86_64 -O0
  done
}

@test "a kernel may keep its includes, whatever form is in front" {
  local form
  for form in $(forms); do
    { cat "$form" && printf '#include <clx/%s.h>\n' clx compat/{xla,tf,jax,curand}; } >kernel.cl
    silently compile kernel.cl -I "$CLX_BUILD/include" -fsyntax-only -cl-std=CL2.0
  done

  cat "$SHARE/clx.cl" "$CLX_SOURCE/test/link/families.cl" >kept.cl
  grep -v '^#include' kept.cl >dropped.cl
  compile - -S -emit-llvm -o kept.ll -I "$CLX_BUILD/include" <kept.cl
  compile - -S -emit-llvm -o dropped.ll <dropped.cl
  cmp kept.ll dropped.ll
}

@test "any word in them may be a macro, and is one afterwards" {
  local own='^(_|clx_|CLX_|cl_|POCL_|defined$|(u?(char|short|int|long)|half|float|double)[0-9]*$)'
  forms | xargs cat >forms.cl
  grep -ohE '\b[A-Za-z_][A-Za-z0-9_]*' forms.cl | sort -u | grep -vE "$own" |
    sed -E 's/.*/#if __is_identifier(&) \&\& !defined(&)\nNAME &\n#endif/' | compile - -E -P |
    sed -n 's/^NAME //p' >names.txt
  grep -cxE 'rotate|any|clz|fma|floor|seed|enable|unroll' names.txt | grep -x 8
  {
    awk '{ print "#define", $1, NR }' names.txt
    cat forms.cl
    awk '{ print "#if", $1, "!=", NR; print "#error", $1, "was changed\n#endif" }' names.txt
  } >kernel.cl
  silently compile kernel.cl -fsyntax-only
}

@test "no half goes through a cast, which a device may flush or truncate" {
  cat "$SHARE/clx.cl" - >kernel.cl <<'END'
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
half f(half x, clx_philox g) {
  return clx_floormod(clx_normal_half(g, 0), clx_uniform_half(g, 0, x, x)) + clx_fmod((half4)x, x).y;
}
END
  compile kernel.cl -S -emit-llvm -o kernel.ll
  llvm dis "$SHARE/spirv64--.bc" -o library.ll
  lacks '= fp(ext|trunc) .*half' kernel.ll
  lacks '= fp(ext|trunc) .*half' library.ll
}

@test "float code needs no double" {
  cat "$SHARE/clx.cl" - >kernel.cl <<'END'
kernel void k(global float4 *x, global int4 *quo, clx_philox g) {
  x[0] = clx_remquo(x[1], clx_normal_float4(g, 0), quo) + clx_uniform_float4(g, 4, 1, 2);
}
END
  compile kernel.cl -S -emit-llvm -o kernel.ll -Xclang -cl-ext=-cl_khr_fp16,-cl_khr_fp64
  lacks '\b(double|half)\b' kernel.ll
}

@test "they may be given twice, and beside each other in any order" {
  local order
  for order in cat tac; do
    { forms && forms; } | $order | xargs cat >kernel.cl
    echo 'kernel void k(global uint *x, clx_philox g) {
      x[0] = clx_div(clx_random_uint(g, 0), clx_make_divisor_uint(x[1])) + clx_fmod(5.0f, 2.0f); }' >>kernel.cl
    silently compile kernel.cl -c -emit-llvm -o kernel.bc
  done
}

@test "a kernel may have everyday names of its own, declared or given with -D" {
  local name names=(Real reduce T N x y n d g value TYPE WIDTH BITS AS Mask Signed divide Modulus)
  forms | xargs cat >forms.cl
  cp forms.cl kernel.cl
  for name in "${names[@]}"; do
    echo "typedef int $name;" >>kernel.cl
  done
  silently compile kernel.cl -fsyntax-only
  silently compile forms.cl -fsyntax-only -DReal=float -Dreduce=sum -DT=int -DN=4 -DTYPE=int \
    -DWIDTH=5 -DBITS=3 -Dn=1 -Dx=2 -Dvalue=3 -Dkey=4
}

@test "they leave no macro or pragma in the way" {
  forms | xargs cat >forms.cl
  compile /dev/null -E -dM | sort >before
  compile forms.cl -E -dM | sort | comm -3 - before >changed
  run -1 grep -vE '^#define (CLX_|clx_|__clx_)' changed

  cat forms.cl - >kernel.cl <<<'float f(float a, float b, float c) { return a * b + c; }'
  compile kernel.cl -S -emit-llvm -o - | grep -q llvm.fmuladd
  cat forms.cl - >kernel.cl <<<'void f() { half h; }'
  run -1 compile kernel.cl -fsyntax-only
  printed "kernel.cl:1:17: error: declaring variable of type '__private half' is not allowed"
}

@test "the standard names mean ours only with CLX_OVERRIDE_BUILTINS" {
  cat "$SHARE/remainder.cl" - >kernel.cl <<'END'
float f(float x, float y, int *quo) { return remquo(x, y, quo) + remainder(x, y) + fmod(x, y); }
END
  compile kernel.cl -S -emit-llvm -o plain.ll
  [[ $(grep -cE '^declare .*@_Z(6remquo|9remainder|4fmod)' plain.ll) == 3 ]]
  compile kernel.cl -S -emit-llvm -o ours.ll -DCLX_OVERRIDE_BUILTINS
  lacks '@_Z(6remquo|9remainder|4fmod)' ours.ll
}

@test "ours run on PoCL too, which renames its builtins by macro" {
  cat "$SHARE/remainder.cl" - >faulty.cl <<'END'
#define clx_remquo(x, y, quo) (x)
#define clx_remainder(x, y) (x)
#define clx_fmod(x, y) (x)
END
  run -1 clx-conformance --route source --library faulty.cl \
    --filter 'remainder/@(remquo|remainder|fmod)/float/special'
  printed "0 passed, 3 failed"
}
