# shellcheck shell=bash
# Makes source forms of small libraries, as the build does of the real one.

# shellcheck source=../commands.bash
source "$CLX_SOURCE/test/commands.bash"

export PATH=$CLX_BUILD/utils/amalgamate:$PATH

# expand NAME: preprocesses the standard input into NAME.i. It can include from lib/ and include/.
expand() {
  { echo '#define INLINE static inline __attribute__((__overloadable__))' && cat; } >"$1.inc"
  "clang-$CLX_LLVM" -x cl -target spir64 -cl-no-stdinc -E -dD -I "$PWD/lib" -I "$PWD/include" \
    "$1.inc" -o "$1.i"
}

# Makes form.cl of the standard input.
write_form() {
  expand form
  amalgamate form.i -o form.cl
}

check_form() {
  check-form --clang "$(command -v "clang-$CLX_LLVM")" form.cl
}

# Writes the standard input to a file, in folders that need not exist.
put() {
  install -D -m 644 /dev/stdin "$1"
}

# compile OPTION...: form.cl, and then the standard input, as optimised IR in out.ll.
compile() {
  cat form.cl - >both.cl
  "clang-$CLX_LLVM" -target spir64 -O1 -S -emit-llvm "$@" both.cl -o out.ll
}
