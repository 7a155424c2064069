#!/bin/bash
# Fuzzes the case decoder with libFuzzer, AddressSanitizer and UBSan, in build/fuzz.
# usage: [CXX=clang++-N] fuzz_cases.sh [SECONDS]     That Clang needs its libclang-rt-N-dev.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$root/build/fuzz

cmake -S "$root" -B "$work" -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER="${CXX:-clang++-15}" \
  -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$work" --target clx-fuzz-cases

# Each shipped case is a seed.
mkdir -p "$work/corpus"
cat "$root"/test/cases/*.jsonl | split --lines=1 --suffix-length=4 - "$work/corpus/seed-"
cd "$work"
bin/clx-fuzz-cases -max_total_time="${1:-300}" -max_len=4096 -timeout=5 -rss_limit_mb=1024 corpus
