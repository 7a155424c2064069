#!/usr/bin/env bats

load conformance

@test "both reports parse, and keep a case's id as text" {
  local id=$'<b a="1">&amp; ]]> \'é\' $(x) *\n\\'
  jq -c --arg id "$id" 'select(.id == "remainder-f32-tie") | ., (.id = $id + "\u0000\u001b" | .quo[0] += 1)' \
    "$SHARE/cases/remainder.jsonl" >mine.jsonl
  run -1 clx-conformance --route driver --cases mine.jsonl --json r.json --junit r.xml

  jq -e --arg id "$id" '.format_version == 1 and .complete and .route == "driver"
    and .summary == {passed: 1, failed: 1, skipped: 0, unfinished: 0}
    and .checks[1].name == "remainder/cases/" + $id + "\u0000\u001b"' r.json
  [[ $(xmllint --xpath 'string(//testcase[failure]/@name)' r.xml) == "remainder/cases/$id\\x00\\x1b" ]]
  [[ $(xmllint --xpath 'concat(//testsuite/@tests, //testsuite/@failures)' r.xml) == 21 ]]

  run -1 bash -c "$(jq -r '.checks[1].repeat' r.json)"
  printed "0 passed, 1 failed"
}

@test "a path that cannot be written is found before the run" {
  mkdir folder
  local path
  for path in absent/r.json folder; do
    run -2 clx-conformance --level exhaustive --json "$path"
    printed "cannot write the report $path"
  done
}

@test "a report replaces no input, nor another file if the run could not start" {
  cp "$SHARE/cases/remainder.jsonl" mine.jsonl
  run -2 clx-conformance --cases mine.jsonl --junit ./mine.jsonl
  printed "would overwrite"
  run -2 clx-conformance --json same --junit same
  printed "would overwrite"
  run -2 clx-conformance --device 'No Such' --json mine.jsonl
  cmp mine.jsonl "$SHARE/cases/remainder.jsonl"
  [[ $(ls) == mine.jsonl ]]
}

@test "Ctrl-C keeps the results so far, marked incomplete" {
  # The planted failure is printed at once, and so tells when the run is under way.
  plant tie
  mkfifo log
  clx-conformance --library faulty.bc --level exhaustive --json r.json --junit r.xml \
    --filter remainder/remainder/float/special --filter remainder/all/double8/sweep >log &
  local harness=$! status=0
  { read -r && kill -INT "$harness" && cat; } <log >rest
  wait "$harness" || status=$?

  ((status != 0))
  grep -q INCOMPLETE rest
  jq -e '(.complete | not) and .error == "interrupted" and [.checks[].status] == ["failed", "unfinished"]' r.json
  [[ $(xmllint --xpath 'string(//testcase/error)' r.xml) == interrupted ]]
}

@test "a terminal shows progress, and Ctrl-C there is exit 2" {
  mkfifo keys screen
  SHELL=/bin/bash script --quiet --return --command \
    'exec clx-conformance --level exhaustive --filter remainder/all/half8/sweep' /dev/null <keys >screen &
  local terminal=$! status=0 line
  {
    while IFS= read -r -d $'\r' line && [[ $line != *"about "*" left"* ]]; do :; done
    printf '\003'
    cat >rest
  } >keys <screen
  wait "$terminal" || status=$?

  ((status == 2))
  grep -q interrupted rest
}

@test "a crash on the device is exit 2, with a report" {
  plant crash
  run -2 clx-conformance --library faulty.bc --filter remainder/fmod/double/special --json r.json
  printed "crashed: Illegal instruction"
  jq -e '(.complete | not) and .summary.unfinished == 1' r.json
}
