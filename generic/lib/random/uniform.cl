// Uniform distributions.
#include "primitives/real.h"
#include "random/stream.h"

#define BODY "random/predecessor.inc"
#include "gentype/reals.inc"

#define BODY "random/predecessor.inc"
#include "gentype/half.inc"

#define BODY "random/interval.inc"
#include "gentype/reals.inc"

#define DRAW "random/uniform_real.inc"
#define BODY "random/sources.inc"
#include "gentype/reals.inc"
#undef DRAW

#define DRAW "random/uniform_real.inc"
#define BODY "random/sources.inc"
#include "gentype/half.inc"
#undef DRAW

#define DEFINE_FRACTION(T, N)                                                                      \
  typedef struct {                                                                                 \
    T##N low, high;                                                                                \
  } Fraction_##T##N;

CLX_EACH_WIDTH(DEFINE_FRACTION, ulong)

#define DRAW "random/wide_fraction.inc"
#define BODY "random/sources.inc"
#include "gentype/ulong.inc"
#undef DRAW

#define DRAW "random/uniform_integer.inc"
#define BODY "random/sources.inc"
#include "gentype/wide_integers.inc"
#undef DRAW
