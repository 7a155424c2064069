// PoCL has no half arithmetic, so its users load and store half and compute in float.
kernel void remquo_of(global half *restrict out, global const half *restrict x,
                      global const half *restrict y) {
  size_t i = slot();
  WIDE(int) quo;
  WIDE(vstore_half)(remquo(WIDE(vload_half)(i, x), WIDE(vload_half)(i, y), &quo), i, out);
  ((global WIDE(int) *)(out + TILE))[i] = quo;
}
