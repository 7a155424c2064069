// The types that the frameworks draw. None of these macros is public.
#ifndef CLX_DETAIL_COMPAT_DRAWS_H
#define CLX_DETAIL_COMPAT_DRAWS_H

#include <clx/detail/narrowing.h>

// Each applies m(T, N) to the types and widths of one kind of draw.
#define CLX_EACH_WORD(m)                                                                           \
  CLX_EACH_WIDTH(m, uint)                                                                          \
  CLX_EACH_WIDTH(m, ulong)
#define CLX_EACH_REAL(m)                                                                           \
  CLX_EACH_WIDTH(m, float)                                                                         \
  CLX_IF_DOUBLE(CLX_EACH_WIDTH(m, double))
#define CLX_EACH_UNIFORM(m)                                                                        \
  CLX_EACH_WIDTH(m, int)                                                                           \
  CLX_EACH_WIDTH(m, long)                                                                          \
  CLX_EACH_WORD(m)                                                                                 \
  CLX_EACH_REAL(m)

#endif
