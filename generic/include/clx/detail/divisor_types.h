/* The layouts of prepared divisors. Users store these bytes, so they never change. */
#ifndef CLX_DETAIL_DIVISOR_TYPES_H
#define CLX_DETAIL_DIVISOR_TYPES_H

#include <clx/detail/shared.h>

/* Each applies m(name, type, the unsigned type of its size). */
// clang-format off
#define CLX_EACH_UNSIGNED_DIVISOR(m)                                                               \
  m(uchar, clx_detail_u8, clx_detail_u8)                                                           \
  m(ushort, clx_detail_u16, clx_detail_u16)                                                        \
  m(uint, clx_detail_u32, clx_detail_u32)                                                          \
  m(ulong, clx_detail_u64, clx_detail_u64)
#define CLX_EACH_SIGNED_DIVISOR(m)                                                                 \
  m(char, clx_detail_i8, clx_detail_u8)                                                            \
  m(short, clx_detail_i16, clx_detail_u16)                                                         \
  m(int, clx_detail_i32, clx_detail_u32)                                                           \
  m(long, clx_detail_i64, clx_detail_u64)
// clang-format on

/* For a type of B bits, n / value is (n * multiplier + addend) >> (B + shift). */
#define CLX_DEFINE_UNSIGNED_DIVISOR(name, I, U)                                                    \
  typedef struct clx_divisor_##name {                                                              \
    I value;                                                                                       \
    I multiplier;                                                                                  \
    I addend;                                                                                      \
    I shift;                                                                                       \
  } CLX_SHARED_ALIGNED(sizeof(I)) clx_divisor_##name;

/* n / value is sign * ((n * (2^B + multiplier) >> (B + shift)) + (n < 0)). */
#define CLX_DEFINE_SIGNED_DIVISOR(name, I, U)                                                      \
  typedef struct clx_divisor_##name {                                                              \
    I value;                                                                                       \
    I multiplier;                                                                                  \
    I sign;                                                                                        \
    I shift;                                                                                       \
  } CLX_SHARED_ALIGNED(sizeof(I)) clx_divisor_##name;

CLX_EACH_UNSIGNED_DIVISOR(CLX_DEFINE_UNSIGNED_DIVISOR)
CLX_EACH_SIGNED_DIVISOR(CLX_DEFINE_SIGNED_DIVISOR)

/* For n >= 0 and value >= 1, n / value is (n * magic) >> shift, in 64 bits. */
typedef struct clx_index_divisor {
  clx_detail_i32 value;
  clx_detail_u32 magic;
  clx_detail_u32 shift;
} clx_index_divisor;

#endif
