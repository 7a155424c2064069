// The checks on the arguments of clx_curand_init. narrowing.h has the mechanism.
#ifndef CLX_DETAIL_CURAND_SCALARS_H
#define CLX_DETAIL_CURAND_SCALARS_H

#include <clx/detail/checks.h>
#include <clx/detail/narrowing.h>

#if CLX_HAS_CHECKS
CLX_BEGIN_CHECKS

CLX_DECLARE_CHECK(clx_detail_seed, (), CLX_ANY_COUNT, ulong, (, float, float, bool))
CLX_DECLARE_CHECK(clx_detail_subsequence, (float, ), CLX_ANY_COUNT, ulong, (, float, bool))
CLX_DECLARE_CHECK(clx_detail_offset, (float, float, ), CLX_ANY_COUNT, ulong, (, bool))

#define clx_curand_init(...)                                                                       \
  clx_detail_checked(clx_detail_seed(__VA_ARGS__) + clx_detail_subsequence(__VA_ARGS__) +          \
                         clx_detail_offset(__VA_ARGS__),                                           \
                     clx_curand_init(__VA_ARGS__))

CLX_END_CHECKS
#endif

#endif
