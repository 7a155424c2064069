// Runs BODY for the four signed types.
#define TYPE char
#include "gentype/widths.inc"
#undef TYPE

#define TYPE short
#include "gentype/widths.inc"
#undef TYPE

#define TYPE int
#include "gentype/widths.inc"
#undef TYPE

#define TYPE long
#include "gentype/widths.inc"
#undef TYPE

#undef BODY
