#!/usr/bin/env bats
# The kernel headers in C++ for OpenCL. test/overloads has the conversions, and test/recipes a run.

load ../commands

# The symbol of each function that the headers declare.
declarations() {
  printf '#include <clx/%s.h>\n' clx compat/{curand,jax,tf,xla} |
    "clang-$CLX_LLVM" -x cl "$@" -I "$CLX_BUILD/include" -DCLX_BUILDING_LIBRARY -fsyntax-only \
      -Xclang -ast-dump=json -Xclang -ast-dump-filter=clx_ - |
    jq -r 'select(.kind == "FunctionDecl") | .mangledName'
}

@test "the headers declare the library's symbols" {
  grep '^_Z[0-9]*clx_' "$CLX_SOURCE/test/link/exports.txt" | sort >exported.txt
  [[ -s exported.txt ]]
  for version in CLC++1.0 CLC++2021; do
    declarations -target spir64 -cl-std=$version | sort | diff exported.txt -
  done
}
