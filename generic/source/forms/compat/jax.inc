#include "families/divisor.inc"

#include "compat/jax.cl"

#include "for_kernels.inc"

#include <clx/compat/jax.h>
