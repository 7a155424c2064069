#!/bin/bash
# From a fresh Debian 12 to a checked library.
set -euo pipefail
cd "$(dirname "$0")/.."

usage() {
  cat <<'TEXT'
usage: utils/quickstart.sh [test [quick]]
Installs what is missing, builds, and then runs:
  (no argument)  clx-conformance on PoCL
  test           the tests
  test quick     the tests of the quick tier, which take about two minutes on two cores
TEXT
}

build() {
  # A build folder that exists keeps its generator.
  CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S . -B build \
    -DCLX_BUILD_TOOLS=ON -DCLX_BUILD_TESTS=ON -DCLX_BUILD_BENCH=ON
  cmake --build build --parallel "$(nproc)"
}

case "$*" in
"")
  utils/install_packages.sh build
  build
  build/bin/clx-conformance
  ;;
test | "test quick")
  utils/install_packages.sh build test
  build
  ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error \
    ${2:+--label-regex "$2"}
  ;;
-h | --help)
  usage
  ;;
*)
  usage >&2
  exit 2
  ;;
esac
