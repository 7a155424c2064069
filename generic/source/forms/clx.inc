#include "forms/divisor.inc"
#include "forms/random.inc"
#include "forms/remainder.inc"

#include <clx/detail/version.h>
