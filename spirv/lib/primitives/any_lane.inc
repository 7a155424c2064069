// llvm-spirv cannot translate LLVM's vector reductions, so fold the halves together.
CLX_INLINE bool any_lane(Mask mask) {
#if WIDTH == 1
  return mask;
#elif WIDTH == 3
  return any_lane(mask.xy | mask.zz);
#else
  return any_lane(mask.lo | mask.hi);
#endif
}
