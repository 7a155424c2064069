#!/usr/bin/env bats
# Each fault that check-form looks for, planted in a form that passes without it.

load forms

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  write_form <<'CL'
typedef struct { float left, right; } Pair;
enum { UP, DOWN };
INLINE int twice(int n) { return n + n; }
#pragma clx ifdef cl_khr_fp16
INLINE half with_half(half x) { return x; }
#pragma clx else
INLINE float without_half(float x) { return x; }
#pragma clx endif
#pragma clx ifdef cl_khr_fp64
INLINE double with_double(double x) { return x; }
#pragma clx endif
CL
  silently check_form
  cp form.cl sound.cl
}

# finds SED-SCRIPT MESSAGE
finds() {
  sed "$1" sound.cl >form.cl
  run -1 check_form
  printed "$2"
}

@test "a form that does not compile" {
  finds '/with_half/s/return/retrun/' "does not compile for a CPU with half and double"
  printed "form.cl:$(grep -n retrun form.cl | cut -d: -f1):"
  finds '/without_half/s/return/retrun/' "does not compile for a device with neither"
  finds 's/^#ifdef cl_khr_fp64/#if 1/' "does not compile for a device with neither"
}

@test "an attribute that Clang would ignore without a word" {
  finds 's/__overloadable__/__clx_overloadable/' "unknown attribute '__clx_overloadable'"
}

@test "a function without its pragma, or with half of it" {
  for name in twice with_half without_half with_double; do
    finds "/__clx_$name/s/__clx_exact//" "'__clx_$name' lacks its floating-point pragma"
  done
  finds 's/reassociate(off) //' "'__clx_twice' lacks its floating-point pragma"
  finds 's/ contract(off)//' "'__clx_twice' lacks its floating-point pragma"
}

@test "a private name at file scope" {
  for name in twice without_half Pair DOWN; do
    finds "s/__clx_$name/__$name/" "the private name '__$name' escapes"
  done
  finds 's/typedef struct {/typedef struct __tag {/' "the private name '__tag' escapes"
  finds 's/^enum {/enum __tag {/' "the private name '__tag' escapes"
  finds 's/^enum {.*/constant int __table = 1;/' "the private name '__table' escapes"
  finds '/__clx_twice/s/__clx_static inline//' "'__clx_twice' escapes as a symbol"
}

@test "a name that a macro of the user would replace" {
  finds 's/__clx_n\b/n/g' "#define n @ defined by the user"
  finds '/^#undef left/d' "#define left @ defined by the user"
}

@test "a macro that is left behind, or not given back" {
  finds 's/^#line 1/#define __BITS 32/' "the macro '__BITS' is not as the user left it"
  finds '/pop_macro("right")/d' "the macro 'right' is not as the user left it"
}

@test "a form with nothing in it" {
  finds d "it declares nothing"
}
