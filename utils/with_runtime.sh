#!/bin/bash
# Runs a command with one OpenCL runtime as its only platform. The runtime is installed on first use,
# in a private folder: no other program sees it.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

usage() {
  cat <<'TEXT'
usage: utils/with_runtime.sh RUNTIME COMMAND [ARGUMENT]...
  pocl3    PoCL 3.1, from Debian 12
  pocl7    PoCL 7.1, from conda-forge
  intel    Intel's CPU runtime, from conda-forge
  rusticl  Mesa's rusticl on llvmpipe, from Debian 12
  clang8, clang10  no runtime, but that Clang first on PATH, from conda-forge
They are kept in $CLX_RUNTIMES, or else in build/runtimes.
TEXT
}

fail() {
  echo "with_runtime.sh: $1" >&2
  exit 2
}

need() {
  command -v "$1" >/dev/null || fail "$1 is needed to install $name"
}

# from_conda <package>: micromamba would list the folder in the home directory, so it gets another.
from_conda() {
  need micromamba
  [[ ! -f ~/.condarc ]] || export CONDARC=${CONDARC:-~/.condarc}
  HOME=$store micromamba create --yes --prefix "$folder" --root-prefix "$store/micromamba" \
    --override-channels --channel conda-forge "$1" >/dev/null
}

# from_debian <library> <package>...: unpacks the packages, and whatever they need that the machine
# lacks. APT keeps its lists in the folder too, so this takes no root.
from_debian() {
  need apt-get
  local apt=(apt-get -qq -o "Dir::State::Lists=$folder/apt" -o "Dir::Cache=$folder/apt")
  local lacking package
  mkdir -p "$folder/apt/partial" "$folder/etc/OpenCL/vendors"
  "${apt[@]}" update --error-on=any
  lacking=$("${apt[@]}" install --simulate --no-install-recommends "${@:2}" |
    sed -n 's/^Inst \([^ ]*\) (.*/\1/p')
  # shellcheck disable=SC2086 # A list of names.
  (cd "$folder/apt" && "${apt[@]}" -o APT::Sandbox::User=root download "${@:2}" $lacking)
  for package in "$folder"/apt/*.deb; do
    dpkg --extract "$package" "$folder"
  done
  rm -rf "$folder/apt"
  ls "$folder"/usr/lib/*/"$1" >"$folder/etc/OpenCL/vendors/$name.icd"
}

case ${1-} in
pocl3) install=(from_debian libpocl.so.2 libpocl2 libpocl2-common) ;;
pocl7) install=(from_conda pocl-cpu=7.1) ;;
intel) install=(from_conda intel-opencl-rt=2026.2) ;;
rusticl) install=(from_debian libRusticlOpenCL.so.1 mesa-opencl-icd) ;;
clang8 | clang10) install=(from_conda "clang=${1#clang}") ;;
-h | --help) usage && exit ;;
*) fail "there is no runtime '${1-}'"$'\n'"$(usage)" ;;
esac
[[ $# -ge 2 ]] || fail "no command was given"$'\n'"$(usage)"

name=$1
store=$(realpath --canonicalize-missing -- "${CLX_RUNTIMES:-$root/build/runtimes}")
folder=$store/$name
[[ $store != *[\ :]* ]] || fail "the loader cannot take a space or colon in '$store'; set CLX_RUNTIMES"
mkdir -p "$store" || fail "cannot create $store"

# The stamp comes last, so an installation that was cut short is made again.
is_installed() { [[ -f $folder/stamp && $(<"$folder/stamp") == "$folder ${install[*]}" ]]; }
if ! is_installed; then
  (
    trap '[[ $? -eq 0 ]] || { rm -rf "$folder" && fail "could not install $name"; }' EXIT
    flock 9
    is_installed && exit
    echo "Installing $name into $folder"
    rm -rf "$folder"
    "${install[@]}"
    echo "$folder ${install[*]}" >"$folder/stamp"
  ) >&2 9>"$store/lock"
fi

case $name in
clang*) PATH=$folder/bin:$PATH exec -- "${@:2}" ;;
pocl7 | intel)
  # These need a newer C++ library than the system's, which would otherwise be loaded first.
  export LD_PRELOAD=$folder/lib/libstdc++.so.6${LD_PRELOAD:+:$LD_PRELOAD}
  ;;
pocl3 | rusticl)
  libraries=$(dirname "$(<"$folder/etc/OpenCL/vendors/$name.icd")")
  export LD_LIBRARY_PATH=$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
  export LP_CL=1 RUSTICL_ENABLE=llvmpipe
  ;;
esac
unset OCL_ICD_FILENAMES
OCL_ICD_VENDORS=$folder/etc/OpenCL/vendors exec -- "${@:2}"
