#!/usr/bin/env bats
# However a run ends, it leaves no passing report, no process and no temporary file.

load conformance

one=(--route driver --filter remainder/fmod/float/special)
reports=(--json r.json --junit r.xml)

# Leaves the reports of a run that passed.
pass() {
  [[ -e passed.json ]] || clx-conformance "${one[@]}" --json passed.json --junit passed.xml
  cp passed.json r.json
  cp passed.xml r.xml
}

no_pass_is_left() {
  [[ ! -e r.json ]] || jq -e '.complete | not' r.json
  [[ ! -e r.xml ]] || [[ $(xmllint --xpath 'string(//testsuite/@errors)' r.xml) == 1 ]]
}

# Starts the command as $job, and returns when it waits in Clang for a header that never comes.
start_stuck() {
  mkdir -p tmp
  [[ -p stuck.h ]] || mkfifo stuck.h
  TMPDIR=$PWD/tmp env --default-signal "$@" >log 2>&1 3>&- &
  job=$!
  exec {header}>stuck.h
  is_running tmp
}

# stop SIGNAL STATUS
stop() {
  local status=0
  kill "-$1" "$job"
  wait "$job" || status=$?
  cat log
  ((status == $2))
  run -1 is_running tmp
  [[ -z $(ls -A tmp) ]]
  exec {header}>&-
}

@test "a run that cannot start" {
  local flag
  for flag in --device=nope --library=absent --cases=absent --filter=nope --route=nope --require=nope \
    --require=fp16 --seed=x --shard=1/2 --timeout=0 --unknown --level; do
    pass
    run -2 clx-conformance "${reports[@]}" "${one[@]}" "$flag"
    no_pass_is_left
  done
  pass
  run -2 clx-conformance "${one[@]}" --json absent/r.json --junit r.xml
  [[ ! -e r.xml ]]
}

@test "a run in which nothing ran" {
  run -2 clx-conformance --route driver --filter '*/half/*' "${reports[@]}"
  no_pass_is_left
}

@test "an input is kept even if it is a report, or installed" {
  pass
  run -2 clx-conformance --library r.json --json ./r.json
  printed "would overwrite"
  run -2 clx-conformance --route nope --cases r.xml --junit r.xml
  cmp r.json passed.json
  cmp r.xml passed.xml

  needs_default_folders
  mkdir -p prefix/{bin,share/clx}
  cp "$CLX_BUILD/bin/clx-conformance" prefix/bin
  cp -r "$SHARE/cases" prefix/share/clx
  run -2 prefix/bin/clx-conformance "${one[@]}" --json prefix/share/clx/cases/remainder.jsonl
  printed "would overwrite"
}

@test "a report behind a link is replaced there" {
  pass
  ln -s r.json link.json
  run -2 clx-conformance --device nope --json link.json
  [[ ! -e r.json ]]
  clx-conformance "${one[@]}" --json link.json
  [[ -L link.json ]]
  jq -e .complete r.json
}

@test "output that cannot be written" {
  mkfifo pipe
  local redirection arguments
  for redirection in '>/dev/full' '>&-' '4<>pipe >pipe 4<&-'; do
    pass
    for arguments in --list "${reports[*]}"; do
      run -2 bash -c "clx-conformance ${one[*]} $arguments $redirection"
      printed "cannot write to standard output"
    done
    no_pass_is_left
  done
  run -2 bash -c 'clx-conformance --help >/dev/full'
}

@test "a signal while the harness links" {
  local signal job header
  needs_default_folders
  mkdir -p prefix/{bin,include/clx}
  cp "$CLX_BUILD"/bin/clx-{conformance,link} prefix/bin
  ln -s "$CLX_BUILD/share" prefix
  echo "#include \"$PWD/stuck.h\"" >prefix/include/clx/divisor.h
  for signal in INT TERM HUP QUIT USR1 SEGV; do
    pass
    start_stuck prefix/bin/clx-conformance --filter divisor/clx_div/uint/edge "${reports[@]}"
    stop $signal 2
    no_pass_is_left
    grep -q 'while running divisor/clx_div/uint/edge' log
  done
}

@test "SIGKILL" {
  pass
  mkfifo cases
  clx-conformance --cases cases "${reports[@]}" 3>&- &
  local job=$! cases
  exec {cases}>cases
  kill -KILL $job
  wait $job || true
  exec {cases}>&-
  [[ ! -e r.json && ! -e r.xml ]]
}

@test "a signal to clx-link itself" {
  local signal job header
  echo '#include "stuck.h"' >kernel.cl
  for signal in INT TERM HUP ABRT; do
    start_stuck clx-link --target generic kernel.cl -o out.bc
    stop $signal $((128 + $(kill -l $signal)))
    [[ ! -e out.bc ]]
  done
}

@test "a line break in a case forges no line" {
  jq -c 'select(.id == "remainder-f32-tie") | .id = "a\nFAILED b\u2028c" | .fmod[0] = "nan"' \
    "$SHARE/cases/remainder.jsonl" >$'c\nFAILED d.jsonl'
  run -0 clx-conformance --list --cases ./*.jsonl
  [[ ${lines[0]} == 'remainder/cases/a\x0aFAILED b\u2028c' ]]
  run -1 clx-conformance --route driver --cases ./*.jsonl
  [[ $(grep -c '^FAILED' <<<"$output") == 1 ]]
  run -1 bash -c "$(sed -n 's/^  Repeat with: //p' <<<"$output")"
  printed "0 passed, 1 failed"

  jq -cn '{family: "a\nFAILED b"}' >bad.jsonl
  run -2 clx-conformance --cases bad.jsonl
  [[ ${#lines[@]} == 1 ]]
}
