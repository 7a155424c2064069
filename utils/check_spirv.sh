#!/bin/bash
# Runs clx-conformance --route spirv on a runtime that takes SPIR-V, as Debian 12's PoCL does not.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

fail() {
  echo "check_spirv.sh: $1" >&2
  exit 2
}

case ${1-} in
pocl) runtime=pocl7 ;;
intel) runtime=intel ;;
*) fail "usage: utils/check_spirv.sh pocl|intel [OPTION of clx-conformance]..." ;;
esac
harness=${CLX_BUILD:-$root/build}/bin/clx-conformance
[[ -x $harness ]] || fail "nothing is built yet; run utils/quickstart.sh"

exec "$root/utils/with_runtime.sh" "$runtime" "$harness" --route spirv --device 0 "${@:2}"
