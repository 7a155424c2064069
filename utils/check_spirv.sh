#!/bin/bash
# Runs clx-conformance --route spirv on a runtime that takes SPIR-V, as Debian 12's PoCL does not.
# The runtime comes from conda-forge and goes into build/runtimes/.
set -euo pipefail
build=$(cd "$(dirname "$0")/.." && pwd)/build

fail() {
  echo "check_spirv.sh: $1" >&2
  exit 2
}

case ${1-} in
pocl) package='pocl-cpu>=7' ;;
intel) package=intel-opencl-rt ;;
*) fail "usage: utils/check_spirv.sh pocl|intel [OPTION of clx-conformance]..." ;;
esac
[[ -x $build/bin/clx-conformance ]] || fail "nothing is built yet; run utils/quickstart.sh"

runtime=$build/runtimes/$1
vendors=$runtime/etc/OpenCL/vendors
if [[ ! -d $vendors ]]; then
  command -v micromamba >/dev/null || fail "micromamba is needed to install $package"
  echo "Installing $package into $runtime"
  micromamba create --quiet --yes --prefix "$runtime" --override-channels -c conda-forge "$package"
fi

# The runtimes need a newer C++ library than the system's, which would otherwise be loaded first.
LD_PRELOAD=$runtime/lib/libstdc++.so.6 OCL_ICD_VENDORS=$vendors \
  exec "$build/bin/clx-conformance" --route spirv --device 0 "${@:2}"
