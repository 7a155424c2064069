#!/usr/bin/env bats
# Oclgrind interprets each instruction, so it gets a part of the checks that reaches every
# algorithm. Its diagnostics do not change the exit status; they go to the log.

load conformance

passes_cleanly() {
  oclgrind --check-api --data-races --log diagnostics clx-conformance --device Oclgrind \
    --route source --filter "$1"
  cat diagnostics
  [[ ! -s diagnostics ]]
}

@test "remainders" {
  passes_cleanly 'remainder/@(clx_*/@(float3|double8)/special|clx_remquo/float/@(global|local))'
}

@test "divisors" {
  passes_cleanly 'divisor/*/?(index-|unprepared-)@(char|ushort2|int3|uint8|long|ulong3|all)/!(critical|all-*)'
}

@test "random numbers" {
  passes_cleanly 'random/clx_*/@(clx_*|uint[24]|ulong[24]|+([a-z])3)/@(philox-carries|threefry-words|stream-random|*-rounds|host*)'
}

@test "frameworks" {
  passes_cleanly '@(xla|tf|jax|curand)/*/@(float3/*|float/private|clx_*/!(generic))'
}
