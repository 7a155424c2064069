// Runs BODY for the unsigned types of 64 and 32 bits.
#define TYPE ulong
#include "gentype/widths.inc"
#undef TYPE

#define TYPE uint
#include "gentype/widths.inc"
#undef TYPE

#undef BODY
