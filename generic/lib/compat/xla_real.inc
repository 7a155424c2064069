CLX_EXPORT Real TYPED(clx_xla_uniform_)(Generator g, clx_xla_shape s, ulong first, Scalar low,
                                        Scalar high) {
  return fused_uniform(WIDE(PASTE(clx_xla_random_, UnsignedScalar))(g, s, first), low, high);
}
