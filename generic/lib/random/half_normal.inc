CLX_EXPORT Real TYPED(clx_normal_)(SOURCE_PARAMETERS) {
  return CONVERT(Real, WIDE(clx_normal_float)(SOURCE));
}
