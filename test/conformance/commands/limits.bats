#!/usr/bin/env bats
# The harness fits itself to the device and to the user's language.

load conformance

@test "only a check that is named after its work-group size is skipped for it" {
  POCL_MAX_WORK_GROUP_SIZE=7 run -0 clx-conformance --filter 'random/launches/float/philox-*-@(7|256)' \
    --filter 'remainder/clx_remquo/float/@(local|plain-kernel)'
  printed "Skipped: 1 because the device allows no work-group of 256"
  printed "3 passed, 0 failed, 1 skipped"
}

@test "work-groups fit in the device's local memory" {
  local check=(clx-conformance --device Oclgrind --route driver --filter remainder/fmod/float/special)
  run -0 oclgrind --local-mem-size 1024 "${check[@]}"
  run -2 oclgrind --local-mem-size 128 "${check[@]}"
  printed "the device has 128 bytes of local memory"
}

@test "the user's language holds for the checks of generic pointers too" {
  local pair=(--filter 'remainder/clx_remquo/float/@(global|generic)')
  run -0 clx-conformance "${pair[@]}" --build-options=-cl-std=CL1.2
  printed "Skipped: 1 because the device lacks the generic address space under -cl-std=CL1.2"
  run -0 clx-conformance "${pair[@]}" --build-options=-cl-std=CLC++2021
  printed "2 passed"
  run -2 clx-conformance --filter remainder/clx_remquo/float/generic --build-options=-cl-std=CL9.9
  printed "CL9.9"
}

@test "the compiler gets the language that the report names" {
  printf '%s\n' '#if __OPENCL_C_VERSION__ == 200' '#error this is 2.0' '#endif' >version.cl
  run -2 clx-conformance --route source --library version.cl --filter remainder/clx_fmod/float/special \
    --build-options=-cl-std=CL2.0
  printed "this is 2.0"
}
