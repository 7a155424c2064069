#include <clx/remainder.h>

#ifdef OURS
#define CALL(function) clx_##function
#else
#define CALL(function) function
#endif

// The quotients follow the remainders in `out`.
kernel void remquo_of(global TN *restrict out, global const TN *restrict x,
                      global const TN *restrict y) {
  size_t i = slot();
  WIDE(int) quo;
  out[i] = CALL(remquo)(x[i], y[i], &quo);
  ((global WIDE(int) *)(out + TILE / LANES))[i] = quo;
}

kernel void remainder_of(global TN *restrict out, global const TN *restrict x,
                         global const TN *restrict y) {
  size_t i = slot();
  out[i] = CALL(remainder)(x[i], y[i]);
}

kernel void fmod_of(global TN *restrict out, global const TN *restrict x,
                    global const TN *restrict y) {
  size_t i = slot();
  out[i] = CALL(fmod)(x[i], y[i]);
}
