#ifndef CLX_COMPAT_SCRAMBLE_H
#define CLX_COMPAT_SCRAMBLE_H

#include "random/blocks.h"

// TensorFlow's and XLA's way from a seed to a generator: one block under their fixed key.
CLX_INLINE clx_philox scramble(ulong low, ulong high) {
  Block mixed = block_of(clx_make_philox(0x02461e293ec8f720, low, high));
  return clx_make_philox(mixed.first, 0, mixed.second);
}

#endif
