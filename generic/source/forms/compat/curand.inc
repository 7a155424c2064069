#include "compat/curand.cl"

#include "for_kernels.inc"

#include <clx/compat/curand.h>
