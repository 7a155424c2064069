// Runs DRAW for a stream in each address space.

#define SOURCE_PARAMETERS Stream s
#define SOURCE s

#if CLX_HAS_PRIVATE
#define Stream __private clx_stream *
#include DRAW
#undef Stream
#endif

#if CLX_HAS_GENERIC
BEGIN_GENERIC
#define Stream __generic clx_stream *
#include DRAW
#undef Stream
END_OPTIONAL
#endif

#undef SOURCE
#undef SOURCE_PARAMETERS
