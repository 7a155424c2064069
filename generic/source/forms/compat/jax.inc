#include "divisor/divisor.cl"
#include "random/bits.cl"

#include "compat/jax.cl"
