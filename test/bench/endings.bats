#!/usr/bin/env bats
# The benchmark on devices that are small or faulty.

load ../commands

rows='@(remainder|fmod)/pocl/float/near'

@test "a peer that hangs costs one row" {
  run -2 mocked CLX_MOCK_SOURCE="$(endless remainder)" clx-bench --filter "$rows" --timeout 1 --json r.json
  printed "remainder/pocl/float/near: PoCL remainder: a launch hangs: it did not end within 1 s"
  jq -e '(.complete | not) and [.unfinished[].name] == ["remainder/pocl/float/near"]
    and [.rows[] | .name, .agrees] == ["fmod/pocl/float/near", true]' r.json
}

@test "a signal names the row, and leaves no process, file or old report" {
  mkdir tmp
  echo '{"format_version": 1}' >r.json
  OPENCL_LAYERS=$MOCK_LAYER CLX_MOCK_LAUNCH=stall TMPDIR=$PWD/tmp \
    clx-bench --filter "$rows" --json "$PWD/r.json" >log 2>&1 3>&- &
  local job=$! status=0
  eventually grep -qrs remainder/pocl --include=progress.json tmp
  kill -TERM $job
  wait $job || status=$?

  ((status == 2))
  grep 'remainder/pocl/float/near: interrupted' log
  run -1 is_running r.json
  [[ -z $(ls -A tmp) && ! -e r.json ]]
}

@test "it fits its work-groups to the device" {
  POCL_MAX_WORK_GROUP_SIZE=100 run -0 clx-bench --filter fmod/pocl/float/near --json r.json
  jq -e '.complete and .rows[0].agrees' r.json
}

@test "a row whose peer is not installed is skipped by name" {
  unset MKLROOT
  run -0 clx-bench --filter '@(philox/onemkl/uint|fmod/pocl/float/near)'
  grep 'philox/onemkl/uint  *SKIPPED  MKLROOT' <<<"$output"
  MKLROOT=$PWD/nowhere run -2 clx-bench --filter philox/onemkl/uint
  printed nowhere/lib/libmkl_rt.so
}

@test "output that cannot be written is exit 2" {
  run -2 bash -c "clx-bench --filter '$rows' >/dev/full"
  printed "cannot write to standard output"
}
