#include "families/random.inc"

#include "for_kernels.inc"

#include <clx/random.h>
