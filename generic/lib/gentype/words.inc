// Runs BODY for the unsigned types of 32 and 64 bits.
#define TYPE uint
#include "gentype/widths.inc"
#undef TYPE

#define TYPE ulong
#include "gentype/widths.inc"
#undef TYPE

#undef BODY
