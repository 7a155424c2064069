// Counts the lanes, of every floating type and width, in which the library's remainders differ from
// C's fmod. The quotients are large, so a product that is not fused loses bits.
#include <clx/remainder.h>

static ulong next(ulong *state) { return (*state = *state * 6364136223846793005UL + 1) >> 11; }

// Positive values of many exponents, subnormal ones too.
#define DRAW_half (half)((float)(next(state) % 2047 + 1) * 0x1p-24f * (1 << next(state) % 29))
#define DRAW_float as_float((uint)(next(state) % 0x7f7fffff + 1))
#define DRAW_double as_double(next(state) << 9 | 1)

#define DEFINE(T, N, LANES)                                                                        \
  static int wrong_##T##N(ulong *state) {                                                          \
    T##N x, y;                                                                                     \
    T *xs = (T *)&x, *ys = (T *)&y;                                                                \
    for (int i = 0; i < LANES; ++i)                                                                \
      xs[i] = DRAW_##T, ys[i] = DRAW_##T;                                                          \
    int##N quo;                                                                                    \
    T##N truncated = clx_fmod(x, y), nearest = remquo(x, y, &quo);                                 \
    int wrong = 0;                                                                                 \
    for (int i = 0; i < LANES; ++i) {                                                              \
      double divisor = ys[i], rest = __builtin_fmod(xs[i], divisor);                               \
      bool is_odd = __builtin_fmod(xs[i], 2 * divisor) >= divisor;                                 \
      bool rounds_up = 2 * rest > divisor || (2 * rest == divisor && is_odd);                      \
      wrong += ((T *)&truncated)[i] != rest ||                                                     \
               ((T *)&nearest)[i] != (rounds_up ? rest - divisor : rest) ||                        \
               (((int *)&quo)[i] & 1) != (is_odd != rounds_up);                                    \
    }                                                                                              \
    return wrong;                                                                                  \
  }
#define CALL(T, N, LANES) wrong += wrong_##T##N(&state);

#define EACH_WIDTH(m, T) m(T, , 1) m(T, 2, 2) m(T, 3, 3) m(T, 4, 4) m(T, 8, 8) m(T, 16, 16)
#define EACH_TYPE(m) EACH_WIDTH(m, half) EACH_WIDTH(m, float) EACH_WIDTH(m, double)

EACH_TYPE(DEFINE)

int has_wrong_results(void) {
  ulong state = 1;
  int wrong = 0;
  for (int round = 0; round < 1000; ++round) {
    EACH_TYPE(CALL)
  }
  return wrong != 0;
}
