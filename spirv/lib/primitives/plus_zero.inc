#include "primitives/plus_zero_by_bits.inc"
