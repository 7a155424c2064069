#include "families/divisor.inc"

#include "families/random.inc"

#include "compat/xla.cl"

#include "for_kernels.inc"

#include <clx/compat/xla.h>
