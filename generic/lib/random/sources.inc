// Runs BODY again for each Generator, and for a Stream in each address space. See draw.h.
#include "random/generators.inc"

#define SOURCE_PARAMETERS Stream s
#define SOURCE s

#if CLX_HAS_PRIVATE
#define Stream __private clx_stream *
#include BODY
#undef Stream
#endif

#if CLX_HAS_GENERIC
BEGIN_GENERIC
#define Stream __generic clx_stream *
#include BODY
#undef Stream
END_OPTIONAL
#endif

#undef SOURCE
#undef SOURCE_PARAMETERS
