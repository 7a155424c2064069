#!/usr/bin/env bats
# Oclgrind interprets each instruction, so it gets a part of the checks that reaches every
# algorithm. Its diagnostics do not change the exit status; they go to the log.

load conformance

passes_cleanly() {
  oclgrind --check-api --data-races --log diagnostics \
    clx-conformance --device Oclgrind --route source --filter "$1"
  cat diagnostics
  [[ ! -s diagnostics ]]
}

@test "remainders" {
  passes_cleanly 'remainder/clx_*/@(half|float|double)?(3|8)/@(special|global|local)'
}

@test "divisors" {
  passes_cleanly 'divisor/*/?(index-|unprepared-)@(char|ushort3|int|int8|uint3|long3|ulong|all)/!(critical|all-*)'
}

@test "random numbers" {
  passes_cleanly 'random/clx_*/@(clx_*|+([a-z])?(3)|uint[24]|ulong[24]|float16)/*'
}
