#include "families/divisor.inc"
#include "forms/random.inc"

#include "compat/tf.cl"
