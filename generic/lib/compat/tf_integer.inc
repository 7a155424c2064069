CLX_EXPORT Integer TYPED(clx_tf_uniform_)(clx_philox g, ulong first, Scalar low, Scalar high) {
  return modulo_uniform(WIDE(PASTE(clx_random_, UnsignedScalar))(g, first), low, high);
}
