// TensorFlow's stateless draws without XLA. They read the native Philox elements in order.
#include "gentype/gentype.h"

#include <clx/compat/tf.h>

#include "compat/modulo.h"
#include "compat/polar.h"
#include "compat/scramble.h"

CLX_EXPORT clx_philox clx_tf_seed(long seed0, long seed1) { return scramble(seed0, seed1); }

#define BODY "compat/tf_integer.inc"
#include "gentype/wide_integers.inc"

#define BODY "compat/tf_real.inc"
#include "gentype/reals.inc"
