# The target of every extra triple that no other target claims. Clang gives only some CPUs half and
# double unasked. On x86 it warns of each vector wider than a register, and on POWER of comparisons.
clx_describe_target(
  cpu OPTIONS -Xclang -cl-ext=+cl_khr_fp16,+cl_khr_fp64 -fno-math-errno -mllvm -disable-vector-combine
              -Wno-psabi -Wno-deprecated-altivec-src-compat)
