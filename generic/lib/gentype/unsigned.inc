// Runs BODY for the four unsigned types.
#define TYPE uchar
#include "gentype/widths.inc"
#undef TYPE

#define TYPE ushort
#include "gentype/widths.inc"
#undef TYPE

#define TYPE uint
#include "gentype/widths.inc"
#undef TYPE

#define TYPE ulong
#include "gentype/widths.inc"
#undef TYPE

#undef BODY
