#!/bin/bash
# Makes a private copy of Debian's PoCL whose remquo, remainder and fmod are libclx's.
# docs/drivers.md gives the reason for each step.
set -euo pipefail
shopt -s nullglob inherit_errexit
export LC_ALL=C
here=$(dirname -- "$(realpath -- "$0")")

usage() {
  cat <<'TEXT'
usage: examples/pocl/build.sh [--pocl ROOT] PREFIX DIR
  PREFIX  where libclx is installed
  DIR     where to make the private PoCL. Use it with OCL_ICD_VENDORS=DIR/vendors
  ROOT    where Debian's libpocl2 and libpocl2-common are installed (default: /usr)
TEXT
}

fail() {
  echo "build.sh: $1" >&2
  exit 2
}

# Sets runtime, lib, llvm and variants.
find_pocl() {
  local found=("$root"/lib/*/libpocl.so.2) program
  variants=("$root"/share/pocl/kernel-*.bc)
  [[ -f ${found[0]-} && -f ${variants[0]-} ]] ||
    fail "PoCL is not installed in $root (Debian: pocl-opencl-icd)"
  # Only the one with builtins for its processor, if several architectures are installed.
  for runtime in "${found[@]}"; do
    [[ $runtime != */"$(uname -m)"-*/libpocl.so.2 ]] || break
  done
  lib=$(dirname -- "${runtime#"$root"/}")
  llvm=$(sed -nE 's/.*PoCL [^ ]+\+debian .*RELOC.* LLVM ([0-9]+)\..*/\1/p' <"$runtime")
  [[ $llvm ]] || fail "$runtime is not Debian's build of PoCL, which can be moved"
  for program in clang opt llvm-{bcanalyzer,dis,extract,link,nm}; do
    command -v "$program-$llvm" >/dev/null ||
      fail "PoCL was built with LLVM $llvm, and $program-$llvm is not installed (Debian: clang-$llvm, llvm-$llvm)"
  done
}

# Of the IR on standard input.
read_triple() {
  sed -n 's/^target triple = "\(.*\)"/\1/p'
}

check_library() {
  local version triple
  [[ -f $library && -r $library ]] || fail "libclx is not installed in $prefix: cannot read $library"
  version=$("llvm-bcanalyzer-$llvm" --dump "$library" 2>/dev/null |
    sed -nE "/record string = 'LLVM/ { s/.*'LLVM([0-9]+).*/\1/p; q }") || true
  [[ $version ]] || fail "$library is not LLVM bitcode"
  [[ $version == "$llvm" ]] ||
    fail "PoCL was built with LLVM $llvm, and the libclx in $prefix with LLVM $version: build libclx with LLVM $llvm"
  triple=$("llvm-dis-$llvm" --materialize-metadata "$library" -o - | read_triple) ||
    fail "$library is damaged"
  [[ ${triple%%-*} == spir64 ]] ||
    fail "$library is a library for the triple '$triple', not for spir64"
}

# The folder can be written, or made.
check_folder() {
  local folder=$1
  until [[ -e $folder || -L $folder ]]; do folder=$(dirname -- "$folder"); done
  [[ -d $folder ]] || fail "cannot write to $1: $folder is not a folder"
  [[ -w $folder && -x $folder ]] || fail "cannot write to $1: no permission for $folder"
}

# Only what an earlier run made is replaced.
check_destination() {
  local part path
  [[ $dir != *[\"$'\n\r']* ]] ||
    fail "PoCL cannot include its headers from a path with a double quote or a line break: $dir"
  # PoCL keeps paths in 1024 bytes, and adds about 100 to this one.
  ((${#dir} <= 900)) || fail "PoCL cannot work from a path of over 900 bytes: $dir"
  check_folder "$dir"
  for part in "${parts[@]}"; do
    path=$part
    until [[ $path == . ]]; do
      [[ ! -L $dir/$path ]] || fail "$dir/$path is a symbolic link, which could lead out of $dir"
      path=$(dirname -- "$path")
    done
    check_folder "$(dirname -- "$dir/$part")"
    [[ -f $dir/$key_file || ! -e $dir/$part ]] ||
      fail "$dir/$part exists, and this script did not make it"
  done
}

clean_up() {
  local status=$? folder
  trap '' HUP INT TERM
  wait
  [[ ! ${has_lock-} ]] || rm -rf -- "$work"
  ((status != 0)) || return 0
  for folder in "${made[@]}"; do
    rmdir -- "$folder" 2>/dev/null || true
  done
  exit 2
}

# Everything is made in $work, and nothing else changes until it is whole.
start_work() {
  local folder error
  made=()
  folder=$dir
  until [[ -e $folder ]]; do
    made+=("$folder")
    folder=$(dirname -- "$folder")
  done
  trap clean_up EXIT
  trap 'fail interrupted' HUP INT TERM
  error=$(mkdir -p -- "$dir" 2>&1) || fail "cannot write to $dir: ${error##*: }"
  exec 9<"$dir"
  flock --nonblock 9 || fail "another run is writing to $dir"
  has_lock=1
  rm -rf -- "$work"
  error=$(mkdir -- "$work" 2>&1) || fail "cannot write to $dir: ${error##*: }"
  cd -- "$work"
  export TMPDIR=$work
  mkdir -p "$lib" share/pocl vendors
}

compile_builtins() {
  "clang-$llvm" -Xclang -opaque-pointers -cl-std=CL1.2 -O2 -emit-llvm -c "$here/builtins.cl" "$@"
}

# extract FILE MESSAGE ARGUMENT...: writes what llvm-extract finds. The message is for a bad input.
extract() {
  local text
  text=$("llvm-extract-$llvm" -S "${@:3}" -o -) || fail "$2"
  printf '%s\n' "$text" >"$1" || fail "cannot write to $dir"
}

# Makes portable.ll, which suits any processor: the bridges, and the remainders under their standard
# names. SPIR programs call those, and PoCL's own lose any vector that is wider than a register.
extract_remainders() {
  extract remainders.ll "cannot read the remainders in $library" --opaque-pointers \
    --rfunc='^_Z(4fmod|9remainder|6remquo)' --recursive --keep-const-init "$library"
  compile_builtins -target spir64 -o bridges.bc
  # A scalar's far path is a loop. Moved to a function, it is compiled once and not for every call.
  "llvm-link-$llvm" bridges.bc remainders.ll |
    "opt-$llvm" -passes='function(loop-simplify),loop-extract' -S -o linked.ll
  local edits=(
    -e '/^define internal .*\.extracted/ s/ #[0-9]+/ noinline nounwind/'
    -e '/^(target |!opencl\.|!llvm\.)/d'       # These are PoCL's to state.
    -e '/^define .*@libclx_/ s/ spir_func / /' # A processor calls the bridges.
    -e 's/^define hidden /define internal /'   # As they were before llvm-extract.
    -e 's/@_ZL/@libclx._ZL/g'                  # PoCL links even these by name.
  )
  sed -E "${edits[@]}" linked.ll >portable.ll
  ! grep -q '^declare .*@_Z' portable.ll || fail "$library lacks some of libclx's remainders"
}

remainders_in() {
  "llvm-nm-$llvm" --defined-only --just-symbol-name "$1" |
    grep -E '^_Z[0-9]+_cl_(fmod|remainder|remquo)'
}

# How vectors are passed depends on the processor, so each of PoCL's libraries needs its own build.
merge() {
  local name=${1##*/} triple cpu missed
  extract "$name.sample" "$1 is not a library of PoCL's builtins for LLVM $llvm" \
    --func=_Z8_cl_fmodff "$1"
  triple=$(read_triple <"$name.sample")
  cpu=$(sed -nE '/"target-cpu"/ { s/.*"target-cpu"="([^"]*)".*/\1/p; q }' "$name.sample")
  [[ $name == "kernel-$triple-"* ]] || fail "$1 is a library for the triple '$triple'"

  compile_builtins -target "$triple" -Xclang -target-cpu -Xclang "$cpu" -fPIC -Wno-psabi -o "$name"
  missed=$(comm -23 <(remainders_in "$1") <(remainders_in "$name"))
  [[ ! $missed ]] || fail "$1 has overloads that builtins.cl lacks: $missed"
  grep '^target ' "$name.sample" | cat - portable.ll >"$name.ll"
  "llvm-link-$llvm" --preserve-bc-uselistorder=false "$1" --override "$name" --override "$name.ll" \
    -o "share/pocl/$name" || fail "cannot merge libclx into $1"
}

merge_all() {
  local variant running=()
  for variant in "${variants[@]}"; do
    if ((${#running[@]} >= $(nproc))); then
      wait "${running[0]}"
      running=("${running[@]:1}")
    fi
    merge "$variant" &
    running+=($!)
  done
  for variant in "${running[@]}"; do
    wait "$variant"
  done
}

# PoCL keys its kernel cache on a fixed text that ends in a checksum, and programs key theirs on its
# version. The copy gets the checksum of its new libraries, and a version of the same length.
copy_runtime() {
  local key seed='(\+libclx[0-9a-f._]+_)[0-9a-f]{40}\x00'
  key=$(cat -- "$runtime" share/pocl/*.bc | sha1sum | cut -c -40)
  sed -E "s/\+debian/+libclx/g; s/$seed/\1$key\x00/" <"$runtime" >"$lib/libpocl.so.2"
  grep -qaF "$key" "$lib/libpocl.so.2" || fail "cannot find the key of the kernel cache in $runtime"
  echo "$key" >"$key_file"
  cp -RL -- "$root/$lib/pocl" "$lib"
  cp -RL -- "$root/share/pocl/include" share/pocl
  printf '%s\n' "$dir/$lib/libpocl.so.2" >vendors/pocl.icd
}

move_into_place() {
  trap '' HUP INT TERM
  local part
  for part in "${parts[@]}"; do
    mkdir -p -- "$(dirname -- "$dir/$part")"
    rm -rf -- "${dir:?}/$part"
    mv -- "$part" "$dir/$part"
  done
}

root=/usr
operands=()
while (($#)); do
  case $1 in
  -h | --help) usage && exit ;;
  --pocl) root=${2-} && { shift || true; } ;;
  --) operands+=("${@:2}") && break ;;
  -*) fail "there is no option '$1'"$'\n'"$(usage)" ;;
  *) operands+=("$1") ;;
  esac
  shift || true
done
[[ ${#operands[@]} -eq 2 && ${operands[0]} && ${operands[1]} && $root ]] ||
  fail "it takes two folders"$'\n'"$(usage)"
root=$(realpath --canonicalize-missing -- "$root")
prefix=$(realpath --canonicalize-missing -- "${operands[0]}")
dir=$(realpath --canonicalize-missing -- "${operands[1]}")
library=$prefix/share/clx/spir64--.bc
work=$dir/.unfinished-pocl
key_file=share/pocl/libclx.key

find_pocl
check_library
parts=(share/pocl "$lib/pocl" "$lib/libpocl.so.2" vendors/pocl.icd)
check_destination
start_work
extract_remainders
merge_all
copy_runtime
move_into_place
printf 'Use it with OCL_ICD_VENDORS=%q\n' "$dir/vendors"
