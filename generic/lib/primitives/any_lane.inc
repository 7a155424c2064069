CLX_INLINE bool any_lane(Mask mask) {
#if WIDTH == 1
  return mask;
#else
  return __builtin_reduce_or(mask) < 0;
#endif
}
