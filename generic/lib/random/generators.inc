// Runs BODY again for each Generator. See draw.h.

#define SOURCE_PARAMETERS Generator g, ulong first
#define SOURCE g, first

// Elements of the current TYPE in a block.
#define PER_BLOCK (BLOCK_BITS / BITS)

#define Generator clx_philox
#define BLOCK_BITS 128
#include BODY
#undef BLOCK_BITS
#undef Generator

#define Generator clx_threefry
#define BLOCK_BITS 64
#include BODY
#undef BLOCK_BITS
#undef Generator

#undef PER_BLOCK
#undef SOURCE
#undef SOURCE_PARAMETERS
