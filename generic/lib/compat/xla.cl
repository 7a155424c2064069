// XLA's bit generators and distributions.
#ifndef TYPE

#include "compat/tf_and_xla.h"
#include "compat/xla_layout.h"

#include <clx/detail/xla_make.h>

#define XLA_WORDS WIDE(WORDS_OF(clx_xla_random_))

CLX_EXPORT clx_philox clx_xla_scramble_key(ulong key) {
  return scramble(key & LOW_HALF, key >> 32);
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

#define WORDS_ALONE
#define BODY "compat/xla.cl"
#include "gentype/words.inc"
#undef WORDS_ALONE

#define BODY "compat/xla.cl"
#include "gentype/wide_integers.inc"

#define BODY "compat/xla.cl"
#include "gentype/reals.inc"

#elif !defined(Generator)

#if IS_FLOATING
// The floor under u is a float for double too, which caps magnitudes near 5.68.
CLX_INLINE SineCosine xla_normals(Unsigned radius_word, Unsigned angle_word) {
  const Real least = (Scalar)1e-7f;
  Real u = top_fraction(radius_word);
  return polar(u < least ? least : u, radians_of(top_fraction(angle_word)));
}
#endif

#include "random/generators.inc"

#elif defined(WORDS_ALONE)

// Only 32-bit Threefry depends on the shape: the two words of a block go to the same column of a
// pair of rows. The other layouts are the native ones.

#if !FOLLOWS_SHAPE

CLX_EXPORT Unsigned TYPED(clx_xla_random_)(Generator g, clx_xla_shape s, ulong first) {
  (void)s;
  return TYPED(clx_random_)(g, first);
}

#elif WIDTH != 3

#define Slots WIDE(Slots)

// For each lane, the counter of its block and a number whose parity chooses the word.
typedef struct {
  WIDE(Counters) counters;
  WIDE(uint) row;
} Slots;

CLX_INLINE Slots WIDE(any_slots)(Generator g, clx_xla_shape s, ulong first) {
  WIDE(Places) places = WIDE(places_of)(s, first);
  return (Slots){words_of(g.counter + index_in(s, places.row / 2, places)),
                 CONVERT(WIDE(uint), places.row)};
}

#if WIDTH > 1

// The lanes lie in at most two long rows, and within each their counters are consecutive.
CLX_INLINE Slots WIDE(slots_in_long_rows)(Generator g, clx_xla_shape s, ulong first) {
  Places head = places_of(s, first), tail = places_of(s, first + (WIDTH - 1));
  WIDE(Counters) early = WIDE(count_from)(g.counter + index_in(s, head.row / 2, head));
  WIDE(Counters) late = WIDE(count_from)(g.counter + index_in(s, tail.row / 2, tail) - (WIDTH - 1));

  int early_lanes = head.row == tail.row ? WIDTH : s.row.value - head.column;
  Mask is_early = AS(Signed, WIDE(lane_numbers_uint)()) < early_lanes;
  return (Slots){{is_early ? early.low : late.low, is_early ? early.high : late.high},
                 is_early ? (Unsigned)(uint)head.row : (Unsigned)(uint)tail.row};
}

#endif

CLX_EXPORT Unsigned TYPED(clx_xla_random_)(Generator g, clx_xla_shape s, ulong first) {
#if WIDTH == 1
  // One dimension needs no division.
  if (s.row.value == 1 && s.slab.value == 0)
    return clx_random_uint(g, first);
  Slots slots = any_slots(g, s, first);
#else
  // Lanes share blocks if rows are single elements, or if whole pairs of rows fill the vector.
  const ulong length = s.row.value;
  Run run = length == 1 ? run_of(s, first, WIDTH) : (Run){first, false};
  bool fills = length < WIDTH && (length == 2 || length == 4 || length == 8) &&
               (first & (2 * length - 1)) == 0;
  if (length == 1 ? run.is_unbroken : fills) {
    Unsigned words = TYPED(clx_random_)(g, run.start);
    return length == 1 ? words : in_rows(words, length);
  }
  Slots slots =
      length < WIDTH ? WIDE(any_slots)(g, s, first) : WIDE(slots_in_long_rows)(g, s, first);
#endif
  return word_of(threefry_blocks(g.key, slots.counters.low, slots.counters.high), slots.row);
}

#undef Slots

#else

CLX_EXPORT uint3 clx_xla_random_uint3(Generator g, clx_xla_shape s, ulong first) {
  return clx_xla_random_uint4(g, s, first).xyz;
}

#endif

#elif !IS_FLOATING

CLX_EXPORT Integer TYPED(clx_xla_uniform_)(Generator g, clx_xla_shape s, ulong first, Scalar low,
                                           Scalar high) {
  return modulo_uniform(XLA_WORDS(g, s, first), low, high);
}

#else

CLX_EXPORT Real TYPED(clx_xla_uniform_)(Generator g, clx_xla_shape s, ulong first, Scalar low,
                                        Scalar high) {
  return fused_uniform(XLA_WORDS(g, s, first), low, high);
}

// For normals XLA draws uniforms for the padded array, with its split axis cut in two as [pairs,
// 2]. In each pair of rows the first gives the radii and receives the sines, and the second gives
// the angles.
//
// 32-bit Threefry lays those uniforms out by that new shape. If `pairs` is even, it is the new
// split axis, and a block serves rows 4j and 4j+2, or 4j+1 and 4j+3.
//
// Here each lane has a transform of its own, and keeps one of its results. That is long code, so
// vectors call it, and the two narrowest use that of width 4.

#if WIDTH == 2

CLX_INLINE DOUBLED(Scalar)
    DOUBLED(PASTE(lone_normals_, TYPE))(Generator g, clx_xla_shape s, ulong first);

#elif WIDTH != 3

// The words of the uniforms in the first or the second row of each lane's pair.
CLX_INLINE Unsigned TYPED(side_words_)(Generator g, clx_xla_shape s, WIDE(Places) places,
                                       uint side) {
#if FOLLOWS_SHAPE
  WIDE(ulong) pair = places.row / 2;
  WIDE(ulong) block_row = s.by_quads ? (pair & ~1UL) + side : pair;
  WIDE(uint) word = s.by_quads ? CONVERT(WIDE(uint), pair) : (WIDE(uint))side;
  return word_of(blocks_at(g, index_in(s, block_row, places)), word);
#else
  WIDE(ulong) index = index_in(s, (places.row & ~1UL) + side, places);
#if WIDTH > 1
  if (places.column.s0 + WIDTH <= s.row.value)
    return RANDOM_WORDS(g, index.s0);
#endif
  return WIDE(WORDS_OF(gather_))(g, index);
#endif
}

CLX_INLINE Real TYPED(transform_each_)(Generator g, clx_xla_shape s, ulong first) {
  WIDE(Places) places = WIDE(places_of)(s, first);
  Unsigned radius_words = TYPED(side_words_)(g, s, places, 0);
  Unsigned angle_words = TYPED(side_words_)(g, s, places, 1);
  SineCosine pairs = xla_normals(radius_words, angle_words);
  return (CONVERT(Signed, places.row) & 1) != 0 ? pairs.cosine : pairs.sine;
}

#if WIDTH == 1

CLX_INLINE Real TYPED(lone_normals_)(Generator g, clx_xla_shape s, ulong first) {
  return TYPED(transform_each_)(g, s, first);
}

#else

// The call takes the structs member by member, as far as it needs them.
#define CALLED PASTE(TYPED(called_), Generator)

CLX_RARE Real CALLED(ulong4 members, ulong4 row, ulong4 slab, uint by_quads, ulong first) {
  Generator g;
  set_members(&g, members);
  clx_xla_shape s;
  set_members(&s.row, row);
  set_members(&s.slab, slab);
  s.by_quads = by_quads;
  return TYPED(transform_each_)(g, s, first);
}

CLX_INLINE Real TYPED(lone_normals_)(Generator g, clx_xla_shape s, ulong first) {
  return CALLED(members_of(g), members_of(s.row), members_of(s.slab), s.by_quads, first);
}

#undef CALLED

#endif

#endif

CLX_EXPORT Real TYPED(clx_xla_normal_)(Generator g, clx_xla_shape s, ulong first) {
#if WIDTH != 1 && WIDTH != 3
  // Where rows are single elements, neighbouring lanes share a transform.
  if (s.row.value == 1) {
    Run run = run_of(s, first, WIDTH);
    uint period = FOLLOWS_SHAPE ? 2 << s.by_quads : 2;
    if (run.is_unbroken && period <= WIDTH && (run.start & (period - 1)) == 0) {
      Unsigned words = RANDOM_WORDS(g, run.start);
#if FOLLOWS_SHAPE
      words = in_rows(words, period / 2);
#endif
      return in_turn(xla_normals(words.even, words.odd));
    }
  }
#endif

#if WIDTH == 2
  return DOUBLED(PASTE(lone_normals_, TYPE))(g, s, first).lo;
#elif WIDTH == 3
  return PASTE(PASTE(clx_xla_normal_, TYPE), 4)(g, s, first).xyz;
#else
  return TYPED(lone_normals_)(g, s, first);
#endif
}

#endif
