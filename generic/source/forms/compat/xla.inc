#include "divisor/divisor.cl"
#include "forms/random.inc"

#include "compat/xla.cl"
