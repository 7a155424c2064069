#include "families/divisor.inc"

#include "families/random.inc"

#include "compat/tf.cl"

#include "for_kernels.inc"

#include <clx/compat/tf.h>
