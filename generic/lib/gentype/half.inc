// Runs BODY for half, which is computed in float.
BEGIN_HALF
#define TYPE half
#include "gentype/widths.inc"
#undef TYPE
END_OPTIONAL

#undef BODY
