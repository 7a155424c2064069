#!/usr/bin/env bats
# No scalar function uses scratch, and Philox and index division are no longer than their peers.

load ../commands

report() {
  run -0 "$CLX_SOURCE/utils/gpu-report/report.py" --build "$CLX_BUILD" "$1"
  printed "kernels uses scratch"
}

@test "gfx90a" {
  report gfx90a
}

@test "sm_80" {
  needs_cuda
  report sm_80
}
