#include "primitives/gpu/target.h"

// ptxas joins mul.lo and mul.hi itself, while a 64-bit product would keep both and add a third.
#define TAKES_WHOLE_PRODUCTS 0
