#include "families/remainder.inc"

#include "for_kernels.inc"

#include <clx/remainder.h>

#include "override.inc"
