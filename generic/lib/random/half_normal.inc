CLX_EXPORT Real TYPED(clx_normal_)(SOURCE_PARAMETERS) {
  return to_half(WIDE(clx_normal_float)(SOURCE));
}
