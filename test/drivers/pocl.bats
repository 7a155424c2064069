#!/usr/bin/env bats
# examples/pocl/build.sh. The first case makes a PoCL that runs; the others start from a small one.

load ../commands

script=$CLX_SOURCE/examples/pocl/build.sh

# Makes ./prefix, and in ./root a PoCL whose one library has only a few builtins.
setup() {
  [[ $CLX_LLVM == 15 ]] || skip "Debian's PoCL was built with LLVM 15"
  cd "$BATS_TEST_TMPDIR" || return
  local runtime=(/usr/lib/*/libpocl.so.2) generic=(/usr/share/pocl/*-GENERIC.bc)
  lib=root/$(dirname "${runtime[0]#/usr/}")
  builtins=root/${generic[0]#/usr/}
  mkdir -p "$lib" root/share/pocl prefix/share/clx
  cp -RL "${runtime[0]}" "${runtime[0]%/*}/pocl" "$lib"
  cp -R /usr/share/pocl/include root/share/pocl
  llvm extract --func=_Z8_cl_fmodff --func=_Z7_cl_sinf "${generic[0]}" -o "$builtins"
  cp "$SHARE/spir64--.bc" prefix/share/clx
}

build() {
  "$script" --pocl root prefix "$@"
}

contents() {
  find "$1" -type f -exec cksum {} + -o -print | sort
}

# It gives this message, and leaves no folder.
refuses() {
  run -2 build new/pocl
  printed "$1"
  [[ ! -e new ]]
}

@test "unchanged programs get our remainders" {
  needs_default_folders
  check_with_pytest test_pocl.py
}

@test "it names what is wrong with libclx" {
  local library=prefix/share/clx/spir64--.bc
  cp "$SHARE/nvptx64--nvidiacl.bc" $library
  refuses "is a library for the triple 'nvptx64-unknown-nvidiacl', not for spir64"
  llvm extract --delete --func=_Z4fmodff "$SHARE/spir64--.bc" -o $library
  refuses "lacks some of libclx's remainders"
  head -c 4096 "$SHARE/spir64--.bc" >$library
  refuses "$library is damaged"
  echo garbage >$library
  refuses "is not LLVM bitcode"
  rm $library
  refuses "libclx is not installed in $PWD/prefix"

  # The PoCL of the system is found first.
  run -2 "$script" prefix pocl
  printed "libclx is not installed in $PWD/prefix"
}

@test "it names what is wrong with PoCL" {
  mv "$builtins" root/share/pocl/kernel-riscv64-linux-GENERIC.bc
  refuses "kernel-riscv64-linux-GENERIC.bc is a library for the triple '$(uname -m)"
  echo garbage >root/share/pocl/kernel-riscv64-linux-GENERIC.bc
  refuses "is not a library of PoCL's builtins"

  sed -i 's/LLVM 15\./LLVM 99./' "$lib/libpocl.so.2"
  refuses "PoCL was built with LLVM 99, and clang-99 is not installed"
  mkdir bin
  for program in clang opt llvm-{bcanalyzer,dis,extract,link,nm}; do
    ln -s "$(command -v "$program-15")" "bin/$program-99"
  done
  PATH=$PWD/bin:$PATH refuses "PoCL was built with LLVM 99, and the libclx in $PWD/prefix with LLVM 15"

  sed -i 's/+debian/+custom/g' "$lib/libpocl.so.2"
  refuses "is not Debian's build of PoCL"
  rm -r root
  refuses "PoCL is not installed in $PWD/root"
}

@test "it names what is wrong with the command or the folder" {
  run -2 "$script" prefix
  printed "usage:"
  run -2 build ""
  printed "usage:"
  run -2 build --force pocl
  printed "there is no option '--force'"
  run -2 build 'a "pocl"'
  printed "a double quote"
  touch file
  run -2 build file/pocl
  printed "cannot write to $PWD/file/pocl: $PWD/file is not a folder"
  run -2 build /proc/pocl
  printed "cannot write to /proc/pocl"

  contents root >before
  run -2 build root
  printed "$PWD/root/share/pocl exists, and this script did not make it"
  contents root | cmp - before
  mkdir busy
  run -2 flock busy "$script" --pocl root prefix busy
  printed "another run is writing to"
}

@test "it writes through no symbolic link in the folder" {
  mkdir elsewhere
  for link in lib "${lib#root/}" share share/pocl vendors; do
    mkdir -p "$(dirname "pocl/$link")"
    ln -s "$PWD/elsewhere" "pocl/$link"
    run -2 build pocl
    printed "$PWD/pocl/$link is a symbolic link"
    [[ $(contents elsewhere) == elsewhere ]]
    rm -r pocl
  done
}

@test "a failed write is not taken for a bad library" {
  run -2 bash -c 'trap "" XFSZ && ulimit -f 8 && exec "$@"' - "$script" --pocl root prefix new/pocl
  printed "File too large"
  printed "cannot write to $PWD/new/pocl"
  [[ ! -e new ]]
}

@test "a second run replaces the first, and a failed one leaves it" {
  mkdir -p pocl/vendors
  echo mine | tee pocl/notes >pocl/vendors/other.icd
  build pocl
  contents pocl >first
  cp pocl/lib/*/libpocl.so.2 first.so

  mv "$builtins" good.bc
  echo garbage >"$builtins"
  run -2 build pocl
  contents pocl | cmp - first

  # Other builtins need another key for the kernel cache.
  llvm extract --func=_Z8_cl_fmodff good.bc -o "$builtins"
  build pocl
  run -1 cmp first.so pocl/lib/*/libpocl.so.2
  diff <(contents pocl | cut -d' ' -f3- | sort) <(cut -d' ' -f3- first | sort)
  [[ $(cat pocl/notes pocl/vendors/other.icd) == $'mine\nmine' ]]
}

@test "a signal leaves nothing" {
  # This linker sends the signal while a library is being merged.
  mkdir bin
  cat >bin/llvm-link-15 <<SH
#!/bin/bash
[[ \$* != *--override* ]] || kill -\$SIGNAL "\$(<"$PWD/pid")"
exec "$(command -v llvm-link-15)" "\$@"
SH
  chmod +x bin/llvm-link-15
  for signal in TERM HUP; do
    # shellcheck disable=SC2016 # The inner shell expands it.
    SIGNAL=$signal PATH=$PWD/bin:$PATH run -2 bash -c 'echo $$ >pid && exec "$@"' - \
      "$script" --pocl root prefix new/pocl
    printed interrupted
    [[ ! -e new ]]
  done
}
