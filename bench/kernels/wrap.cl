// Wraps angles by a period that all work-items share.
#include <clx/remainder.h>

#ifdef OURS
#define CALL(function) clx_##function
#else
#define CALL(function) function
#endif

kernel void fmod_wrap(global TN *restrict out, global const TN *restrict angle, T period) {
  size_t i = slot();
  out[i] = CALL(fmod)(angle[i], (TN)period);
}

// The turns follow the angles in `out`.
kernel void remquo_wrap(global TN *restrict out, global const TN *restrict angle, T period) {
  size_t i = slot();
  WIDE(int) turns;
  out[i] = CALL(remquo)(angle[i], (TN)period, &turns);
  ((global WIDE(int) *)(out + TILE / LANES))[i] = turns;
}
