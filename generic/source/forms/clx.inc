// The remainders come first, while clx_floormod has few overloads to search.
#include "forms/remainder.inc"

#include "forms/divisor.inc"
#include "forms/random.inc"

#include <clx/detail/version.h>
