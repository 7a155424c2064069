// XLA's bit generators and distributions. <clx/detail/xla_types.h> defines rows and slabs.
#include "gentype/gentype.h"

#include <clx/compat/xla.h>
#include <clx/divisor.h>

#include <clx/detail/xla_make.h>

#include "compat/counters.h"
#include "compat/modulo.h"
#include "compat/polar.h"
#include "compat/scramble.h"

CLX_EXPORT clx_philox clx_xla_scramble_key(ulong key) {
  return scramble(key & LOW_HALF, key >> 32);
}

// Whether the layout of the current Generator and TYPE depends on the shape: 32-bit Threefry's
// does.
#define FOLLOWS_SHAPE (BLOCK_BITS + BITS == 64 + 32)

// Some consecutive elements of an array whose rows are one element long.
typedef struct {
  ulong start;      // In the padded array.
  bool is_unbroken; // No padding lies between them.
} Run;

CLX_INLINE Run run_of(clx_xla_shape s, ulong first, uint count) {
  if (s.slab.value == 0)
    return (Run){first, true};
  ulong slabs = clx_div(first, s.slab);
  return (Run){first + slabs, first + count <= (slabs + 1) * s.slab.value};
}

// Structs as vectors and back, for the way through a call.
CLX_INLINE ulong4 members_of(clx_threefry g) { return (ulong4)(g.key, g.counter, 0, 0); }
CLX_INLINE ulong4 members_of(clx_philox g) {
  return (ulong4)(g.key, g.counter_low, g.counter_high, 0);
}
CLX_INLINE ulong4 members_of(clx_divisor_ulong d) {
  return (ulong4)(d.value, d.multiplier, d.addend, d.shift);
}

CLX_INLINE void set_members(__private clx_threefry *g, ulong4 v) { *g = (clx_threefry){v.x, v.y}; }
CLX_INLINE void set_members(__private clx_philox *g, ulong4 v) { *g = (clx_philox){v.x, v.y, v.z}; }
CLX_INLINE void set_members(__private clx_divisor_ulong *d, ulong4 v) {
  *d = (clx_divisor_ulong){v.x, v.y, v.z, v.w};
}

#define BODY "compat/xla_layout.inc"
#include "gentype/ulong.inc"

#define BODY "compat/xla_gather.inc"
#include "gentype/words.inc"

#define DRAW "compat/xla_bits.inc"
#define BODY "random/generators.inc"
#include "gentype/words.inc"
#undef DRAW

#define DRAW "compat/xla_integer.inc"
#define BODY "random/generators.inc"
#include "gentype/wide_integers.inc"
#undef DRAW

#define DRAW "compat/xla_real.inc"
#define BODY "random/generators.inc"
#include "gentype/reals.inc"
#undef DRAW

#define BODY "compat/xla_transform.inc"
#include "gentype/reals.inc"

#define DRAW "compat/xla_lone_normals.inc"
#define BODY "random/generators.inc"
#include "gentype/reals.inc"
#undef DRAW

#define DRAW "compat/xla_normal.inc"
#define BODY "random/generators.inc"
#include "gentype/reals.inc"
#undef DRAW
