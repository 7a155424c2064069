#!/usr/bin/env bats
# The source forms and the headers under the compilers of old drivers.

load runtimes

# old <major version> <option>...
old() {
  with_runtime.sh "clang$1" clang -x cl -target spir64-- -Xclang -finclude-default-header -Werror \
    -I "$CLX_BUILD/include" "${@:2}"
}

write_all() {
  cat "$SHARE"/{clx,compat/{xla,tf,jax,curand}}.cl >forms.cl
  printf '#include <clx/%s.h>\n' clx compat/{xla,tf,jax,curand} >headers.cl
}

@test "every form and header compiles with Clang 8 and 10" {
  needs_downloads
  write_all
  for major in 8 10; do
    old $major --version | grep "clang version $major\."
    for language in CL1.1 CL1.2 CL2.0; do
      for file in forms.cl headers.cl; do
        silently old $major -fsyntax-only -cl-std=$language $file
      done
    done
  done
}

@test "what they compile gives the same bits" {
  needs_downloads
  cat "$SHARE"/{clx,compat/xla}.cl "$BATS_TEST_DIRNAME/exports.cl" >library.cl
  for major in 8 10; do
    for option in -cl-std=CL1.2 -cl-unsafe-math-optimizations; do
      old $major $option -O2 -fno-vectorize -fno-slp-vectorize -emit-llvm -c library.cl -o old.bc
      clx-conformance --library old.bc --filter 'remainder/clx_@(remquo/float|floormod/double4)/hard' \
        --filter 'random/clx_@(normal/float4|uniform/double)/philox-*' \
        --filter 'xla/clx_xla_normal/float/pinned' --filter 'divisor/clx_div/long4/critical'
    done
  done
}

@test "under fast-math they say why they cannot stay exact, unless only integers are used" {
  needs_downloads
  for major in 8 10; do
    run -1 old $major -fsyntax-only -cl-fast-relaxed-math "$SHARE/remainder.cl"
    printed "cannot stay exact under -cl-fast-relaxed-math with a Clang older than 11"
    silently old $major -fsyntax-only -cl-fast-relaxed-math "$SHARE/divisor.cl"
  done
}
