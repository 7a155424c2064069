// Runs BODY for the two types that floating-point algorithms compute in.
#define TYPE float
#include "gentype/widths.inc"
#undef TYPE

#if CLX_HAS_DOUBLE
BEGIN_DOUBLE
#define TYPE double
#include "gentype/widths.inc"
#undef TYPE
END_OPTIONAL
#endif

#undef BODY
