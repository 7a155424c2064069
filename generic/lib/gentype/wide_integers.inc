// Runs BODY for the integer types of 32 and 64 bits.
#define TYPE int
#include "gentype/widths.inc"
#undef TYPE

#define TYPE uint
#include "gentype/widths.inc"
#undef TYPE

#define TYPE long
#include "gentype/widths.inc"
#undef TYPE

#define TYPE ulong
#include "gentype/widths.inc"
#undef TYPE

#undef BODY
