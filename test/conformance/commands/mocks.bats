#!/usr/bin/env bats
# The harness on devices that a layer has made faulty.

load conformance

# driver STATUS EXPRESSION OPTIONS: the driver route, where float fmod is that expression of x, y
# and `exact`.
driver() {
  run "-$1" mocked CLX_MOCK_SOURCE="
    bool tiny(float v) { return (as_uint(v) & 0x7fffffff) - 1 < 0x7fffff; }
    float flush(float v) { return tiny(v) ? 0 : v; }
    #include \"$SHARE/remainder.cl\"
    #undef fmod
    #define exact clx_fmod
    #define fmod(x, y) ($2)" \
    clx-conformance --route driver --filter remainder/fmod/float/special --build-options "$3"
}

@test "a driver may flush, but not return anything, where the options allow it" {
  local flushing='flush(exact(flush(x), flush(y)))'
  driver 1 "$flushing" ''
  driver 0 "$flushing" -cl-denorms-are-zero
  driver 0 "$flushing" -cl-unsafe-math-optimizations
  driver 1 'tiny(x) || tiny(y) ? 42 : exact(x, y)' -cl-denorms-are-zero
  printed "got 0x42280000"
}

@test "a driver may lose the sign of a zero where the options allow it, and the library may not" {
  local unsigned='as_float(as_uint(exact(x, y)) == 0x80000000 ? 0 : as_uint(exact(x, y)))'
  driver 1 "$unsigned" -cl-finite-math-only
  driver 0 "$unsigned" -cl-no-signed-zeros
  plant zero_sign
  run -1 clx-conformance --library faulty.bc --filter remainder/fmod/double2/hard \
    --build-options=-cl-no-signed-zeros
}

@test "an fma that is not fused fails the checks of its type by name" {
  run -1 mocked CLX_MOCK_SOURCE='
    #undef fma
    #define fma(a, b, c) ({ volatile __typeof__(a) p = (a) * (b); p + (c); })' \
    clx-conformance --route source --filter 'remainder/clx_fmod/@(float|double)/special' --json r.json
  printed "Failed:  1 because the device's float fma is not fused"
  printed "Failed:  1 because the device's double fma is not fused"
  jq -e '.summary.passed == 0 and (.checks[1].reason | contains("is 0x0p+0, not 0x1p-60"))' r.json
}

@test "an fma that rounds twice is named too, and other types still pass" {
  run -1 mocked CLX_MOCK_SOURCE='
    #define __builtin_fmaf(a, b, c) ({ volatile double s = (double)(a) * (b) + (c); (float)s; })' \
    clx-conformance --route source --library "$SHARE/remainder.cl" \
    --filter 'remainder/clx_fmod/@(float|double)/special'
  printed "the device's float fma does not round once to nearest"
  printed "1 passed, 1 failed"
}

@test "a kernel that never ends is reported by name" {
  run -2 mocked CLX_MOCK_SOURCE="$(endless fmod)" clx-conformance --route driver --timeout 1 \
    --filter 'remainder/@(remquo|fmod)/float/special' --json r.json
  printed "remainder/fmod/float/special: a launch hangs: it did not end within 1 s"
  jq -e '(.complete | not) and (.error | startswith("remainder/fmod/float/special"))' r.json
}

@test "a runtime that stalls or exits gives no pass" {
  local check=(clx-conformance --route driver --timeout 1 --filter remainder/fmod/float/special)
  run -2 mocked CLX_MOCK_LAUNCH=stall "${check[@]}"
  printed "remainder/fmod/float/special: a launch hangs"
  run -2 mocked CLX_MOCK_LAUNCH=exit "${check[@]}"
  printed "the runtime called exit"
  printed "while running remainder/fmod/float/special"
}
