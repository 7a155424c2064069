// Runs BODY for int alone.
#define TYPE int
#include "gentype/widths.inc"
#undef TYPE

#undef BODY
