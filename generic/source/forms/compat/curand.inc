#include "random/bits.cl"

#include "compat/curand.cl"
