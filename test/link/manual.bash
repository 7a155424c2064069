# shellcheck shell=bash
# The commands of docs/linking.md.

# Writes the first shell block under a heading to commands.sh, with the build's version of LLVM.
copy_manual() {
  awk -v heading="$1" '$0 ~ "^#+ " heading "$" { found = 1 }
                       inside && /^```/ { exit }
                       inside
                       found && /^```sh/ { inside = 1 }' "$CLX_SOURCE/docs/linking.md" |
    sed -E "s/-15\b/-$CLX_LLVM/g" >commands.sh
  [[ -s commands.sh ]]
}

# Runs that block.
# shellcheck disable=SC2154 # Bats sets status and output.
run_manual() {
  copy_manual "$1"
  prefix=$CLX_BUILD run bash -eu commands.sh
  echo "$output"
  [[ $status -eq 0 ]]
  # Debian's vendor libraries come from LLVM 15, and a newer linker remarks on their data layout.
  [[ -z $output || ($CLX_LLVM != 15 && $output != *"warning"*"share/clx"*) ]]
}
