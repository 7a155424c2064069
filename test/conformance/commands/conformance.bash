# shellcheck shell=bash
# What the tests of clx-conformance share.

# shellcheck source=../../commands.bash
source "$CLX_SOURCE/test/commands.bash"

# Builds faulty.bc: the shipped library, with the functions that faults/$1.cl defines in place of
# its own, which are weak.
plant() {
  "clang-$CLX_LLVM" -target spir64-- -cl-std=CL2.0 -O2 -Xclang -disable-llvm-passes -emit-llvm -c \
    -I "$CLX_BUILD/include" -Xclang -mlink-bitcode-file -Xclang "$SHARE/spir64--.bc" \
    "$CLX_SOURCE/test/conformance/faults/$1.cl" -o faulty.bc
}
