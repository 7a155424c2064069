#include "primitives/gpu/signed_multiply_high.inc"
