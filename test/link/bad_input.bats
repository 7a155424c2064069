#!/usr/bin/env bats
# clx-link names the cause of each failure, and loses nothing.

load ../commands

kernel=$BATS_TEST_DIRNAME/unchanged.cl

# refuses MESSAGE OUTPUT ARGUMENT...: clx-link exits 2 with the message, keeps the existing output,
# and leaves no file behind.
refuses() {
  mkdir -p out tmp
  echo precious >"out/$2"
  TMPDIR=$PWD/tmp run -2 clx-link "${@:3}" -o "out/$2"
  printed "$1"
  [[ $(cat "out/$2") == precious ]]
  rm "out/$2"
  rmdir out tmp
}

@test "an unknown or missing target" {
  refuses "unknown target 'x86_64'" k.bc --target x86_64 "$kernel"
  printed nvptx64--nvidiacl
  refuses "unknown target ''" k.bc --target '' "$kernel"
  refuses "--target" k.bc "$kernel"
}

@test "an unknown, missing or needless CPU" {
  refuses "unknown CPU 'gfx1'" k.hsaco --target amdgcn --cpu gfx1 "$kernel"
  refuses "unknown CPU 'gfx90a'" k.ptx --target nvptx --cpu gfx90a "$kernel"
  refuses "--cpu needs a value" k.ptx --target nvptx --cpu '' "$kernel"
  refuses "--cpu gfx90a" k.hsaco --target amdgcn "$kernel"
  refuses "--cpu does not apply" k.bc --target generic --cpu gfx90a "$kernel"
}

@test "an AMD processor that LLVM lacks, or a bad target ID" {
  local amd=(k.hsaco --target amdgcn "$kernel" --cpu)
  refuses "unknown CPU 'gfx9900'" "${amd[@]}" gfx9900:xnack-
  printed "build libclx with a newer LLVM"
  refuses "gfx1030 lacks the feature xnack" "${amd[@]}" gfx1030:xnack-
  refuses "gfx900 lacks the feature sramecc" "${amd[@]}" gfx900:sramecc+
  refuses "'xnack' is not one of" "${amd[@]}" gfx90a:xnack
  refuses "'' is not one of" "${amd[@]}" gfx90a:
  refuses "it sets xnack twice" "${amd[@]}" gfx90a:xnack+:xnack-
}

@test "a name that only looks like NVIDIA's" {
  for cpu in sm_79 sm_9 sm_90x sm_9000 sm_90:xnack-; do
    refuses "unknown CPU '$cpu'" k.ptx --target nvptx --cpu $cpu "$kernel"
  done
}

@test "a suffix that the target does not write" {
  refuses "target nvptx writes .bc or .ptx" k.o --target nvptx "$kernel"
  refuses "target generic writes .bc" k.spv --target generic "$kernel"
  refuses "--on-cpu writes .bc" k.ptx --target nvptx --on-cpu "$kernel"
}

@test "an unknown option" {
  refuses "--fast" k.bc --target generic --fast "$kernel"
  refuses "-cl-slow" k.bc --target generic -cl-slow "$kernel"
}

@test "a missing kernel" {
  refuses "cannot read 'absent.cl': No such file" k.bc --target generic absent.cl
  refuses "cannot read '.': Is a directory" k.bc --target generic .
}

@test "a compile error" {
  printf 'kernel void k(void) {\n  nonsense;\n}\n' >k.cl
  refuses "k.cl:2:3: error: use of undeclared identifier 'nonsense'" k.bc --target generic k.cl
}

@test "a missing library, or one that is not bitcode" {
  refuses "cannot read 'absent.bc'" k.bc --target generic --library absent.bc "$kernel"
  refuses "is not LLVM bitcode" k.bc --target generic --library "$kernel" "$kernel"
  touch empty.bc
  refuses "'empty.bc' is not LLVM bitcode" k.bc --target generic --library empty.bc "$kernel"
}

@test "a truncated library" {
  size=$(stat -c %s "$SHARE/spir64--.bc")
  for kept in 4 101 4096 $((size / 2 & ~3)) $((size - 4)); do
    head -c "$kept" "$SHARE/spir64--.bc" >cut.bc
    refuses "'cut.bc' is truncated" k.bc --target generic --library cut.bc "$kernel"
  done
}

@test "a library of another triple" {
  refuses "for the triple 'amdgcn-amd-amdhsa', not for 'spir64" k.bc \
    --target generic --library "$SHARE/amdgcn-amd-amdhsa.bc" "$kernel"
}

@test "a library from a newer LLVM" {
  # The first 32 bytes of a file identify its producer; these say LLVM99.0.6.
  base64 -d <<<QkPA3jUUAAAFAAAAYgwwJEpZvmbf+7SvC1GATAEAAAA= >new.bc
  tail -c +33 "$SHARE/spir64--.bc" >>new.bc
  refuses "'new.bc' was written by LLVM 99" k.bc --target generic --library new.bc "$kernel"
}

@test "undefined symbols, demangled, on every target" {
  cat >k.cl <<'CL'
__attribute__((overloadable)) float4 absent(float4, global int *);
int plain(void), __mine(void);
extern constant int table;
kernel void k(global float4 *x, global int *n) { x[get_global_id(0)] = absent(*x, n) + plain() + __mine() + table; }
CL
  for target in "generic k.bc" "spirv k.spv" "nvptx k.ptx" "amdgcn k.bc" "amdgcn k.hsaco --cpu gfx90a"; do
    read -ra words <<<"$target"
    refuses "undefined symbols" "${words[1]}" --target "${words[0]}" "${words[@]:2}" k.cl
    printed "absent(float vector[4], int AS1*)"
    printed plain
    printed __mine
    printed table
    [[ $output != *get_global_id* ]]
  done
}

@test "a builtin that the vendor lacks" {
  echo 'kernel void k(global uint *n) { *n = get_work_dim(); }' >k.cl
  refuses "get_work_dim(): this target lacks that builtin" k.ptx --target nvptx k.cl
  printf '#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nkernel void k(global half *h) { *h = sqrt(*h); }' >k.cl
  refuses "sqrt(half): this target lacks" k.ptx --target nvptx k.cl
}

@test "a builtin that would link and not work" {
  for statement in 'printf("%d", p[1])' 'p[0] = printf("%d", p[1])'; do
    echo "kernel void k(global int *p) { $statement; }" >k.cl
    refuses "printf: this target lacks" k.hsaco --target amdgcn --cpu gfx90a k.cl
  done
  echo 'kernel void k(global int *p) { int verbose = 0; if (verbose) printf("%d", *p); }' >k.cl
  silently clx-link --target amdgcn --cpu gfx90a k.cl -o k.hsaco

  echo 'kernel void k(global float4 *p, image2d_t i, sampler_t s) { *p = read_imagef(i, s, p->xy); }' >k.cl
  refuses "read_imagef(" k.hsaco --target amdgcn --cpu gfx90a k.cl
  silently clx-link --target amdgcn --cpu gfx1030 k.cl -o k.hsaco
}

@test "a builtin that the SPIR-V translator lacks" {
  needs_translator
  echo 'kernel void k(global int *p) { p[0] = clz(p[1]) + sub_group_elect(); }' >k.cl
  refuses "sub_group_elect()" k.spv --target spirv -cl-std=CL2.0 k.cl
  [[ $output != *clz* ]]
}

@test "a clx function that the library lacks" {
  "clang-$CLX_LLVM" -target spir64 -emit-llvm -c "$kernel" -o other.bc
  refuses "clx_random_uint(" k.bc --target generic --library other.bc "$BATS_TEST_DIRNAME/families.cl"
}

@test "an output that is also an input" {
  refuses "'out/k.bc' is both an input and an output" k.bc --target generic --library out/k.bc "$kernel"
  refuses "'out/k.bc' is both an input and an output" k.bc --target generic ./out/k.bc
}

@test "an output that cannot be written" {
  run -2 clx-link --target generic "$kernel" -o absent/k.bc
  printed "cannot write 'absent/k.bc': No such file"
  mkdir -p out/k.bc
  run -2 clx-link --target generic "$kernel" -o out/k.bc
  printed "cannot write 'out/k.bc': Is a directory"
  [[ $(ls out) == k.bc ]]
}

@test "a read-only output is kept and a link is written through" {
  echo precious >kept.bc
  chmod a-w kept.bc
  run -2 clx-link --target generic "$kernel" -o kept.bc
  printed "cannot write 'kept.bc': it is read-only"
  [[ $(cat kept.bc) == precious ]]
  ln -s real.bc link.bc
  silently clx-link --target generic "$kernel" -o link.bc
  [[ -L link.bc && -s real.bc ]]
}

@test "an option that source cannot take" {
  refuses "target source writes .cl" k.bc --target source "$kernel"
  refuses "target generic writes .bc" k.cl --target generic "$kernel"
  refuses "--cpu does not apply to source" k.cl --target source --cpu sm_80 "$kernel"
  refuses "--on-cpu does not apply to source" k.cl --target source --on-cpu "$kernel"
  refuses "-cl-mad-enable does not apply to source" k.cl --target source -cl-mad-enable "$kernel"
  refuses "'-D2x=1' is not NAME" k.cl --target source -D2x=1 "$kernel"
  refuses "on one line" k.cl --target source -D$'x=1\n2' "$kernel"
}

# refuses_source MESSAGE FORMAT: the kernel is what printf makes of the format.
refuses_source() {
  # shellcheck disable=SC2059
  printf "$2" >k.cl
  refuses "$1" k.cl --target source k.cl
}

@test "a kernel that cannot be made one source file" {
  refuses "cannot read 'absent.cl': No such file" k.cl --target source absent.cl
  refuses_source 'k.cl:2: the header "absent.h" was not found' '\n#include "absent.h"\n'
  refuses_source 'k.cl:1: the header <clx/absent.h> was not found' '#include <clx/absent.h>'
  refuses_source 'k.cl:1: #include UNSET needs a file name' '#include UNSET\n'
  refuses_source 'k.cl:6: #include H needs a file name' \
    '#ifdef cl_khr_fp64\n#define H "a.h"\n#else\n#define H "b.h"\n#endif\n#include H\n'
  refuses_source 'k.cl:1: #include_next <a.h> is not supported' '#include_next <a.h>\n'
  refuses_source 'nests without end' '#include "k.cl"\n'
  refuses_source 'k.cl:2: an #if has no #endif' '#ifdef A\nint a;\n'
  refuses_source 'k.cl:1: #else has no #if' '#else\n'
  refuses_source 'k.cl:2: a comment does not end' '\n/* open\n\n'
  refuses_source "'k.cl' has a null byte" '\xff\xfek\0e\0'
}

@test "a source output that is the kernel or its header" {
  refuses "'out/k.cl' is both an input and an output" k.cl --target source ./out/k.cl
  echo '#include "out/k.cl"' >k.cl
  refuses "'out/k.cl' is both an input and an output" k.cl --target source k.cl
}

@test "an index that is missing, damaged or newer" {
  options=(k.cl --target source --library index.json "$kernel")
  refuses "cannot read 'index.json'" "${options[@]}"
  head -c 100000 "$SHARE/index.json" >index.json
  refuses "'index.json' is not an index" "${options[@]}"
  echo '{"format": 1, "opening": "", "closing": "", "entries": [{"gives": 5}]}' >index.json
  refuses "'index.json' is not an index" "${options[@]}"
  echo '{"format": 99}' >index.json
  refuses "'index.json' has format 99" "${options[@]}"
}

@test "a warning under -Werror" {
  printf '#warning mind this\nkernel void k(void) {}\n' >k.cl
  refuses "error: mind this" k.bc --target generic -Werror k.cl
  silently clx-link --target generic -w k.cl -o k.bc
  refuses "error: mind this" k.cl --target source -Werror k.cl
  silently clx-link --target source -w k.cl -o out.cl
}
