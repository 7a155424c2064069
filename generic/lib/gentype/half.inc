// Runs BODY for half, which is computed in float.
#if CLX_HAS_HALF
BEGIN_HALF
#define TYPE half
#include "gentype/widths.inc"
#undef TYPE
END_OPTIONAL
#endif

#undef BODY
