// Runs BODY for the eight integer types.
#define TYPE char
#include "gentype/widths.inc"
#undef TYPE

#define TYPE uchar
#include "gentype/widths.inc"
#undef TYPE

#define TYPE short
#include "gentype/widths.inc"
#undef TYPE

#define TYPE ushort
#include "gentype/widths.inc"
#undef TYPE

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
