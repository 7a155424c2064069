// Runs BODY for ulong alone.
#define TYPE ulong
#include "gentype/widths.inc"
#undef TYPE

#undef BODY
