// Which scalars may stand for a dividend or key of each integer type.
//
// CLX_INTO_T(m, a) applies four macros:
//   m##_LOSES(a, S)     to each type S that has bits that T cannot hold
//   m##_KEEPS(a, S)     to enough of the other types that none is ambiguous, or promoted to one
//   that
//                       loses; these overloads must win ties
//   m##_OUTRANKS(a, S)  to each type S of a literal in which C would compute an S with a T
//   m##_NARROW(a)       if T is narrower than int
#ifndef CLX_DETAIL_NARROWING_H
#define CLX_DETAIL_NARROWING_H

#include <clx/detail/overloads.h>

// Overloads that catch any floating argument. float promotes to double, so it needs none of its
// own, and an overload costs the compiler time for every other of its name.
#define CLX_ANY_FLOATING(m, a)                                                                     \
  CLX_IF_HALF(m(a, half))                                                                          \
  CLX_IF_DOUBLE(m(a, double))                                                                      \
  CLX_UNLESS_DOUBLE(m(a, float))

#define CLX_OVER_64(m, a) CLX_ANY_FLOATING(m##_LOSES, a)
#define CLX_OVER_32(m, a)                                                                          \
  CLX_OVER_64(m, a)                                                                                \
  m##_OUTRANKS(a, long) m##_OUTRANKS(a, ulong) m##_LOSES(a, long) m##_LOSES(a, ulong)
#define CLX_OVER_16(m, a)                                                                          \
  CLX_OVER_32(m, a)                                                                                \
  m##_OUTRANKS(a, int) m##_OUTRANKS(a, uint) m##_NARROW(a) m##_LOSES(a, int) m##_LOSES(a, uint)

#define CLX_INTO_BYTE(m, a)                                                                        \
  CLX_OVER_16(m, a)                                                                                \
  m##_KEEPS(a, bool) m##_KEEPS(a, signed char)
#define CLX_INTO_char(m, a)                                                                        \
  CLX_INTO_BYTE(m, a)                                                                              \
  m##_KEEPS(a, uchar)
#define CLX_INTO_uchar(m, a)                                                                       \
  CLX_INTO_BYTE(m, a)                                                                              \
  m##_KEEPS(a, char)
#define CLX_INTO_short(m, a)                                                                       \
  CLX_INTO_char(m, a)                                                                              \
  m##_KEEPS(a, char) m##_KEEPS(a, ushort)
#define CLX_INTO_ushort(m, a)                                                                      \
  CLX_INTO_char(m, a)                                                                              \
  m##_KEEPS(a, char) m##_KEEPS(a, short)
#define CLX_INTO_int(m, a)                                                                         \
  CLX_OVER_32(m, a)                                                                                \
  m##_KEEPS(a, uint) m##_OUTRANKS(a, uint)
#define CLX_INTO_uint(m, a)                                                                        \
  CLX_OVER_32(m, a)                                                                                \
  m##_KEEPS(a, int)
#define CLX_INTO_long(m, a)                                                                        \
  CLX_OVER_64(m, a)                                                                                \
  m##_KEEPS(a, int) m##_KEEPS(a, uint) m##_KEEPS(a, ulong) m##_OUTRANKS(a, ulong)
#define CLX_INTO_ulong(m, a)                                                                       \
  CLX_OVER_64(m, a)                                                                                \
  m##_KEEPS(a, long)

#endif
