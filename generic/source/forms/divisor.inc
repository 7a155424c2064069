#include "families/divisor.inc"

#include <clx/detail/divisor_scalars.h>
