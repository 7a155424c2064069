#include "families/divisor.inc"

#include "for_kernels.inc"

#include <clx/divisor.h>
