#define JAX_WORDS WIDE(PASTE(clx_jax_random_, UnsignedScalar))

CLX_EXPORT Real TYPED(clx_jax_uniform_)(Key k, ulong first, Scalar low, Scalar high) {
  Real x = fused_uniform(JAX_WORDS(k, first), low, high);
  return x < low ? (Real)low : x;
}

// sqrt(2) erfinv(x), for x uniform from the value after -1 on. Forming x is exact.
CLX_EXPORT Real TYPED(clx_jax_normal_)(Key k, ulong first) {
  Real x = multiply_add(top_fraction(JAX_WORDS(k, first)), (Real)2, (Real)(POWER(-PRECISION) - 1));
  return inverse_erf(x) * BY_TYPE(0x1.6a09e6p+0f, 0x1.6a09e667f3bcdp+0);
}

#undef JAX_WORDS
