#!/usr/bin/env bats
# The benchmark of clx-link's growth, by its memory alone: no test may depend on a time.

load ../commands

growth() {
  "$CLX_SOURCE/bench/link_growth.py" "$1" --calls 2 --kernels div --formats bc --turns 1
}

@test "it fails a linker whose memory grows too fast" {
  cat >greedy <<'PYTHON'
#!/usr/bin/python3
import sys
held = b"x" * 1_000_000 * open(sys.argv[3]).read().count("clx_div(") ** 2
PYTHON
  chmod +x greedy
  run -1 growth ./greedy
  [[ $output =~ \ 2[0-9]{2}\ +[0-9]{2}\.[0-9]\ \ OVER$ ]]
}

@test "a kernel that does not link is exit 2" {
  run -2 growth false
  printed "div does not link as .bc"
}
