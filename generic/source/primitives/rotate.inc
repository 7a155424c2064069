CLX_INLINE Unsigned rotate_left(Unsigned x, uint n) {
  BEGIN_CLANG_BUILTINS
  return x << n | x >> (BITS - n);
  ELSE_OPENCL_BUILTINS
  return rotate(x, (Unsigned)n);
  END_OPTIONAL
}
