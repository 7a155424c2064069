// Runs DRAW for each generator. A draw that also serves streams takes SOURCE_PARAMETERS and hands
// them on as SOURCE.

#define SOURCE_PARAMETERS Generator g, ulong first
#define SOURCE g, first

// Elements of the current TYPE in a block.
#define PER_BLOCK (BLOCK_BITS / BITS)

#define Generator clx_philox
#define BLOCK_BITS 128
#include DRAW
#undef BLOCK_BITS
#undef Generator

#define Generator clx_threefry
#define BLOCK_BITS 64
#include DRAW
#undef BLOCK_BITS
#undef Generator

#undef PER_BLOCK
#undef SOURCE
#undef SOURCE_PARAMETERS
