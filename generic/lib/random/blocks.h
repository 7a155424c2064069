// Blocks of clx_philox and clx_threefry.
#ifndef CLX_RANDOM_BLOCKS_H
#define CLX_RANDOM_BLOCKS_H

#include "random/ciphers.h"

#include <clx/random.h>

#define BODY "random/blocks.inc"
#include "gentype/ulong.inc"

#define BODY "random/leading.inc"
#include "gentype/ulong.inc"

// One block of either generator as 64-bit elements. Threefry's has only the first.
typedef struct {
  ulong first, second;
} Block;

CLX_INLINE Block block_of(clx_philox g) {
  Philox4_uint s = blocks_at(g, 0UL);
  return (Block){join(s.x0, s.x1), join(s.x2, s.x3)};
}

CLX_INLINE Block block_of(clx_threefry g) { return (Block){leading_ulong(g), 0}; }

// The 64-bit elements 2 * pair and 2 * pair + 1. Threefry's counter wraps just as that product
// does.
CLX_INLINE Block two_ulongs(clx_philox g, ulong pair) { return block_of(clx_advance(g, pair)); }

CLX_INLINE Block two_ulongs(clx_threefry g, ulong pair) {
  g = clx_advance(g, 2 * pair);
  return (Block){leading_ulong(g), leading_ulong(clx_advance(g, 1))};
}

// Element i of a block. Choosing by value, not by address, keeps the block in registers.
CLX_INLINE ulong element_ulong(Block block, uint i) { return i & 1 ? block.second : block.first; }
CLX_INLINE uint element_uint(Block block, uint i) {
  return element_ulong(block, i / 2) >> i % 2 * 32;
}

#endif
