#include "primitives/gpu/multiply_high.inc"
