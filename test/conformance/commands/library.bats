#!/usr/bin/env bats
# A pass on the source route is about the files that the report names.

load conformance

one=(--route source --filter remainder/clx_fmod/float/special)

# Copies the harness and the source forms to prefix/, where a test may spoil them.
install_copy() {
  needs_default_folders
  mkdir -p prefix/bin prefix/share/clx
  cp "$CLX_BUILD/bin/clx-conformance" prefix/bin
  cp -r "$SHARE"/{*.cl,compat,cases} prefix/share/clx
  PATH=$PWD/prefix/bin:$PATH
}

@test "the default is clx.cl itself, and then a framework's layer" {
  install_copy
  local data=$PWD/prefix/share/clx
  head -n 1 "$SHARE/cases/jax_random.jsonl" >jax.jsonl
  run -0 clx-conformance --route source --cases jax.jsonl --json r.json --junit r.xml
  printed "Library: $data/clx.cl, $data/compat/jax.cl"
  jq -e --arg s "$data" '.library == $s + "/clx.cl" and .library_files == [.library, $s + "/compat/jax.cl"]' r.json
  [[ $(xmllint --xpath 'count(//property[@name="library_file"])' r.xml) == 2 ]]

  echo garbage >>"$data/clx.cl"
  run -2 clx-conformance "${one[@]}"
  printed "garbage"
  run -2 clx-conformance --route source --cases jax.jsonl
  printed "garbage"
}

@test "a library is used wherever it lies" {
  install_copy
  echo garbage >prefix/share/clx/mine.cl
  run -2 clx-conformance "${one[@]}" --library prefix/share/clx/mine.cl
  printed "mine.cl:1:1"
}

@test "no installed layer stands in for a library that lacks the framework" {
  : >empty.cl
  echo garbage >garbage.cl
  echo '/* clx_jax_key */ // clx_remquo clx_div clx_random_uint' >comment.cl
  local library
  for library in empty.cl garbage.cl comment.cl "$SHARE"/{remainder,compat/xla}.cl; do
    run -2 clx-conformance --route source --library "$library" --cases "$SHARE/cases/jax_random.jsonl"
    printed "${library##*/} does not define the functions of <clx/compat/jax.h>"
  done
}

@test "each form of a family or a framework passes alone" {
  local row
  for row in remainder:remainder/fmod/float/special divisor:divisor/clx_div/uint/edge \
    random:random/clx_normal/float/philox-carries compat/xla:xla/clx_xla_normal/float/philox \
    'compat/tf:tf/clx_tf_uniform/float/*' 'compat/jax:jax/clx_jax_uniform/float/*' \
    'compat/curand:curand/sequences/float/private'; do
    run -0 clx-conformance --route source --library "$SHARE/${row%%:*}.cl" --filter "${row#*:}" --json r.json
    jq -e '.library_files == [.library]' r.json
  done
}

@test "TensorFlow's form answers its compiled cases with XLA's layer after it" {
  jq -cn 'first(inputs | select(.op == "jit_uniform"))' "$SHARE/cases/tf_stateless.jsonl" >jit.jsonl
  run -0 clx-conformance --route source --library "$SHARE/compat/tf.cl" --cases jit.jsonl
  printed "compat/tf.cl, $SHARE/compat/xla.cl"
}

@test "the device's own function never stands in for a standard name" {
  : >empty.cl
  printf '#undef %s\n' remquo remainder fmod >removes.cl
  local row
  for row in empty.cl:remquo empty.cl:fmod removes.cl:remainder; do
    run -2 clx-conformance --route source --library ${row%:*} --filter "remainder/${row#*:}/float/special"
    printed "the_library_does_not_define_${row#*:}"
  done
  echo '#define clx_fmod fmod' >forwards.cl
  run -2 clx-conformance "${one[@]}" --library forwards.cl
  printed "the_library_does_not_define_fmod"
}

@test "build options cannot change the library or the target" {
  local option
  for option in {-,--}"library=$SHARE/spir64--.bc" --on-cpu @options; do
    run -2 clx-conformance --filter remainder/clx_fmod/float/special --build-options="$option"
    printed "$option is not an option of the compiler"
  done
}
