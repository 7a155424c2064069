#!/bin/bash
# Fails when a library declares anything that it does not define, other than the intrinsics listed
# in its target's intrinsics.txt. Exit 0: it does not; 1: it does; 2: could not check.
set -euo pipefail

fail() {
  echo "check_external_calls.sh: $1" >&2
  exit 2
}

# Prints the folder of the target that has this triple.
target_of() {
  case $1 in
  spir64*) echo generic ;;
  spirv64*) echo spirv ;;
  amdgcn*) echo amdgcn ;;
  nvptx64*) echo nvptx ;;
  *) return 1 ;;
  esac
}

# Prints the functions and variables that the IR declares, less the intrinsics in the given list.
# An entry such as llvm.fma covers every overload, such as llvm.fma.v4f32.
unlisted_declarations() {
  sed -nE 's/^declare [^@]*@("[^"]*"|[^(]*)\(.*/\1/p; s/^@(.*) = extern(al|_weak) .*/\1/p' |
    awk 'FILENAME != "-" { if (/^llvm\./) allowed[$1]; next }
         { name = $0
           while (!(name in allowed) && sub(/\.(v[0-9]+)?(p[0-9]+|[ifp][0-9]+)[if0-9]*$/, "", name)) {}
           if (!(name in allowed)) print }' "$1" -
}

[[ $# -ge 1 ]] || fail "usage: [LLVM_DIS=llvm-dis-15] check_external_calls.sh LIBRARY.bc..."
llvm_dis=${LLVM_DIS:-llvm-dis-15}
command -v "$llvm_dis" >/dev/null || fail "$llvm_dis was not found; install the package llvm-15"

ir=$(mktemp)
trap 'rm -f "$ir"' EXIT
status=0
for library in "$@"; do
  [[ -f $library ]] || fail "'$library' is not a file"
  "$llvm_dis" -o "$ir" <"$library" || fail "'$library' is not readable bitcode"
  triple=$(sed -n '/^target triple/{s/.*"\(.*\)"/\1/p;q}' "$ir")
  target=$(target_of "$triple") || fail "'$library' has the unknown triple '$triple'"
  external=$(unlisted_declarations "$(dirname "$0")/$target/intrinsics.txt" <"$ir")
  if [[ -n $external ]]; then
    echo "'$library' needs what it does not define and $target/intrinsics.txt does not list:" >&2
    echo "$external" >&2
    status=1
  fi
done
exit "$status"
