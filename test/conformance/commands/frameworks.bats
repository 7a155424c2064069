#!/usr/bin/env bats

load conformance

# pick FAMILY CONDITION EDIT: the family's first case that meets a condition, after an edit. An edit
# may use `flip`, which changes the last hex digit, and `moved(n)`, which adds n to a 32-bit value.
pick() {
  jq -cn 'def flip: .[:-1] + (if endswith("0") then "1" else "0" end);
          def moved(n): explode | reduce .[] as $c (0; 16 * . + ($c + 9 * ($c / 64 | floor)) % 16)
            | [(. + n) / pow(16; range(7; -1; -1)) | floor % 16 | "0123456789abcdef"[.:. + 1]] | add;
          first(inputs | select('"$2"')) | '"$3" "$SHARE/cases/$1.jsonl"
}

@test "one altered value fails its case, in each family and each kind of result" {
  local row family condition edit
  for row in 'xla_bits;.dtype == "u8";.output[-1]' \
    'xla_bits;.dtype == "u16";.new_counter[0]' \
    'xla_distributions;.op == "uniform" and .dtype == "f32";.output_unfused[-1]' \
    'tf_stateless;.op == "full_int";.output[0]' \
    'jax_random;.op == "split";.output[-1]' \
    'curand_philox;.op == "device_sequence";.steps[0].output[-1]'; do
    IFS=';' read -r family condition edit <<<"$row"
    pick "$family" "$condition" . >>cases.jsonl
    pick "$family" "$condition" "$edit |= flip | .id = \"altered\"" >>cases.jsonl
  done
  run -1 clx-conformance --cases cases.jsonl
  printed "6 passed, 6 failed"
  [[ $(grep -c '^FAILED .*/cases/altered ' <<<"$output") == 6 ]]
}

@test "a normal fails once it is further off than the tolerance" {
  local normal='.op == "normal" and .dtype == "f32"'
  pick tf_stateless "$normal" '.output[0] |= moved(1)' >cases.jsonl
  pick tf_stateless "$normal" '.output[0] |= moved(11) | .id = "far"' >>cases.jsonl
  run -1 clx-conformance --cases cases.jsonl
  printed "1 passed, 1 failed"
  printed "FAILED tf_stateless/cases/far"
}

@test "a case that cannot be answered is an error that names the field" {
  local row family condition edit message
  for row in 'xla_bits;true;.match = "approx";match: only normals can be approx' \
    'xla_bits;true;.shape = [4294967296, 4294967296];shape: has 2^63 elements or more' \
    'xla_bits;true;.shape = [-1];shape[0]: must be a whole number' \
    'xla_distributions;.op == "normal";.output_unfused = .output;output_unfused: is not part' \
    'tf_stateless;.op == "jit_uniform";.inputs.seed_dtype = "s64";inputs.seed_dtype: "s64" is unknown' \
    'jax_random;.op == "split";.shape = [(.output | length), 1];shape: must end in 2' \
    'curand_philox;.steps;.steps[0].call = "curand_poisson";steps[0].call: "curand_poisson" is unknown'; do
    IFS=';' read -r family condition edit message <<<"$row"
    pick "$family" "$condition" "$edit" >case.jsonl
    run -2 clx-conformance --cases case.jsonl
    printed "case.jsonl:1: field $message"
  done
}
