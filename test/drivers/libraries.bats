#!/usr/bin/env bats
# The recipes of docs/linking.md for a driver's own library, on Debian's libclc and ROCm.

load ../commands
load ../link/manual

add='Adding the .clx_. functions'
override='Overriding .remquo.'

symbols() {
  llvm nm --defined-only --extern-only --just-symbol-name "$1" | sort
}

# A line for each instruction of each function that the file `names` lists: function and opcode.
opcodes() {
  local functions
  mapfile -t functions < <(sed 's/^/--func=/' names)
  llvm extract "${functions[@]}" "$1" -S -o - |
    awk '/^define/ { match($0, /@[^(]+/); name = substr($0, RSTART, RLENGTH) }
         /^  [%a-z]/ { print name, ($2 == "=" ? $3 : $1) }' | sort -s -k1,1
}

# follow RECIPE WINNER: builtins.bc has all of both files, and each remainder of driver.bc is WINNER's.
follow() {
  run_manual "$1"
  symbols builtins.bc | cmp - all.txt
  opcodes builtins.bc | cmp - "$2.txt"
}

# follow_both DRIVER LIBRARY
follow_both() {
  cp "$1" driver.bc
  export library=$SHARE/$2
  symbols driver.bc >before.txt
  (($(wc -l <before.txt) > 9000))
  symbols "$library" | sort -u - before.txt >all.txt

  grep -E '^_Z(4fmod|9remainder|6remquo)' before.txt >names
  opcodes driver.bc >driver.txt
  opcodes "$library" >library.txt
  run -1 cmp -s driver.txt library.txt

  follow "$add" driver
  follow "$override" library
}

@test "libclc" {
  follow_both /usr/lib/clc/nvptx64--nvidiacl.bc nvptx64--nvidiacl.bc

  # The merged library is all that a kernel needs.
  echo '#include <clx/remainder.h>
        kernel void k(global float *p) { p[get_global_id(0)] = fmod(sinpi(p[0]), clx_floormod(p[1], 2)); }' >k.cl
  local target=(-target nvptx64--nvidiacl -march=sm_80 -O2 -w)
  "clang-$CLX_LLVM" "${target[@]}" -I "$CLX_BUILD/include" -emit-llvm -c k.cl
  llvm link --only-needed --internalize k.bc builtins.bc -o linked.bc
  "clang-$CLX_LLVM" "${target[@]}" -S linked.bc -o k.ptx
  grep '\.entry k' k.ptx
  lacks '\.extern' k.ptx
}

@test "ROCm" {
  [[ $CLX_LLVM == 15 ]] || skip "LLVM $CLX_LLVM names generic pointers otherwise than Debian's ROCm"
  follow_both "/usr/lib/$(uname -m)-linux-gnu/amdgcn/bitcode/opencl.bc" amdgcn-amd-amdhsa.bc
}

@test "a library of the wrong triple is refused" {
  echo old >builtins.bc
  for recipe in "$add" "$override"; do
    copy_manual "$recipe"
    for pair in nvptx64--nvidiacl:nvptx64-nvidiacl tahiti-amdgcn-mesa-mesa3d:amdgcn-mesa3d; do
      cp "/usr/lib/clc/${pair%:*}.bc" driver.bc
      run -1 env library="$SHARE/amdgcn-amd-amdhsa.bc" sh commands.sh
      printed "amdgcn-amd-amdhsa.bc is for 'amdgcn-amdhsa', driver.bc for '${pair#*:}'"
      [[ $(<builtins.bc) == old ]]
    done
  done
}

@test "another vendor, or a triple that leaves out its unknown parts, is not wrong" {
  for pair in amdgcn--amdhsa:amdgcn-amd-amdhsa spir64:spir64--; do
    echo "target triple = \"${pair%:*}\"" | llvm as -o driver.bc
    for recipe in "$add" "$override"; do
      copy_manual "$recipe"
      run -0 env library="$SHARE/${pair#*:}.bc" sh commands.sh
    done
  done
}
