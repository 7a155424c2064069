# shellcheck shell=bash
# What the tests of commands share. CTest sets CLX_SOURCE, CLX_BUILD and CLX_LLVM, the major version.

bats_require_minimum_version 1.5.0

export TRIPLES=(spir64-- spirv64-- amdgcn-amd-amdhsa nvptx64-nvidia-cuda nvptx64--nvidiacl)
export SHARE=$CLX_BUILD/share/clx
export PATH=$CLX_BUILD/bin:$PATH

setup() {
  cd "$BATS_TEST_TMPDIR" || return
}

# Runs an LLVM program of the build's version: `llvm dis`, `llvm nm`.
llvm() {
  "llvm-$1-$CLX_LLVM" "${@:2}"
}

# The command succeeds and prints nothing.
silently() {
  run -0 "$@"
  [[ -z $output ]]
}

# The output of the last `run` holds this text.
printed() {
  echo "expected '$1' in: $output"
  [[ $output == *"$1"* ]]
}

# No line of the file matches the extended regular expression.
lacks() {
  run -1 grep -E -e "$1" "$2"
}

# Debian has the translator for LLVM 15 only, so only newer versions may be without it.
needs_translator() {
  [[ $CLX_LLVM == 15 ]] || command -v "llvm-spirv-$CLX_LLVM" || skip "no llvm-spirv-$CLX_LLVM"
}

needs_cuda() {
  command -v ptxas nvcc || skip "the CUDA toolkit is not on PATH"
}

# Sets PYTHON to one that has these modules. Debian's modules belong to Debian's Python, which need
# not be the first on PATH.
needs_python() {
  for PYTHON in python3 /usr/bin/python3; do
    "$PYTHON" -c 'import importlib.util, sys
sys.exit(not all(map(importlib.util.find_spec, sys.argv[1:])))' "$@" && return
  done
  skip "Python lacks one of: $*"
}
