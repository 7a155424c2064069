#include "families/divisor.inc"

#include "compat/jax.cl"
