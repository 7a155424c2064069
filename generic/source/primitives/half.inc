#include "primitives/half_by_bits.inc"
