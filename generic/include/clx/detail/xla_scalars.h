// The checks on the arguments of XLA's functions. narrowing.h has the mechanism.
#ifndef CLX_DETAIL_XLA_SCALARS_H
#define CLX_DETAIL_XLA_SCALARS_H

#include <clx/detail/checks.h>
#include <clx/detail/narrowing.h>

#if CLX_HAS_CHECKS
CLX_BEGIN_CHECKS

CLX_DECLARE_UNIFORM_CHECKS(clx_philox, clx_xla_shape)
CLX_DECLARE_UNIFORM_CHECKS(clx_threefry, clx_xla_shape)

// clang-format off
#define clx_xla_uniform_int(...) clx_detail_bounded(clx_xla_uniform_int, clx_detail_kind_int, __VA_ARGS__)
#define clx_xla_uniform_int2(...) clx_detail_bounded(clx_xla_uniform_int2, clx_detail_kind_int, __VA_ARGS__)
#define clx_xla_uniform_int3(...) clx_detail_bounded(clx_xla_uniform_int3, clx_detail_kind_int, __VA_ARGS__)
#define clx_xla_uniform_int4(...) clx_detail_bounded(clx_xla_uniform_int4, clx_detail_kind_int, __VA_ARGS__)
#define clx_xla_uniform_int8(...) clx_detail_bounded(clx_xla_uniform_int8, clx_detail_kind_int, __VA_ARGS__)
#define clx_xla_uniform_int16(...) clx_detail_bounded(clx_xla_uniform_int16, clx_detail_kind_int, __VA_ARGS__)
#define clx_xla_uniform_uint(...) clx_detail_bounded(clx_xla_uniform_uint, clx_detail_kind_uint, __VA_ARGS__)
#define clx_xla_uniform_uint2(...) clx_detail_bounded(clx_xla_uniform_uint2, clx_detail_kind_uint, __VA_ARGS__)
#define clx_xla_uniform_uint3(...) clx_detail_bounded(clx_xla_uniform_uint3, clx_detail_kind_uint, __VA_ARGS__)
#define clx_xla_uniform_uint4(...) clx_detail_bounded(clx_xla_uniform_uint4, clx_detail_kind_uint, __VA_ARGS__)
#define clx_xla_uniform_uint8(...) clx_detail_bounded(clx_xla_uniform_uint8, clx_detail_kind_uint, __VA_ARGS__)
#define clx_xla_uniform_uint16(...) clx_detail_bounded(clx_xla_uniform_uint16, clx_detail_kind_uint, __VA_ARGS__)
#define clx_xla_uniform_long(...) clx_detail_bounded(clx_xla_uniform_long, clx_detail_kind_long, __VA_ARGS__)
#define clx_xla_uniform_long2(...) clx_detail_bounded(clx_xla_uniform_long2, clx_detail_kind_long, __VA_ARGS__)
#define clx_xla_uniform_long3(...) clx_detail_bounded(clx_xla_uniform_long3, clx_detail_kind_long, __VA_ARGS__)
#define clx_xla_uniform_long4(...) clx_detail_bounded(clx_xla_uniform_long4, clx_detail_kind_long, __VA_ARGS__)
#define clx_xla_uniform_long8(...) clx_detail_bounded(clx_xla_uniform_long8, clx_detail_kind_long, __VA_ARGS__)
#define clx_xla_uniform_long16(...) clx_detail_bounded(clx_xla_uniform_long16, clx_detail_kind_long, __VA_ARGS__)
#define clx_xla_uniform_ulong(...) clx_detail_bounded(clx_xla_uniform_ulong, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_xla_uniform_ulong2(...) clx_detail_bounded(clx_xla_uniform_ulong2, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_xla_uniform_ulong3(...) clx_detail_bounded(clx_xla_uniform_ulong3, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_xla_uniform_ulong4(...) clx_detail_bounded(clx_xla_uniform_ulong4, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_xla_uniform_ulong8(...) clx_detail_bounded(clx_xla_uniform_ulong8, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_xla_uniform_ulong16(...) clx_detail_bounded(clx_xla_uniform_ulong16, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_xla_uniform_float(...) clx_detail_bounded(clx_xla_uniform_float, clx_detail_kind_float, __VA_ARGS__)
#define clx_xla_uniform_float2(...) clx_detail_bounded(clx_xla_uniform_float2, clx_detail_kind_float, __VA_ARGS__)
#define clx_xla_uniform_float3(...) clx_detail_bounded(clx_xla_uniform_float3, clx_detail_kind_float, __VA_ARGS__)
#define clx_xla_uniform_float4(...) clx_detail_bounded(clx_xla_uniform_float4, clx_detail_kind_float, __VA_ARGS__)
#define clx_xla_uniform_float8(...) clx_detail_bounded(clx_xla_uniform_float8, clx_detail_kind_float, __VA_ARGS__)
#define clx_xla_uniform_float16(...) clx_detail_bounded(clx_xla_uniform_float16, clx_detail_kind_float, __VA_ARGS__)
#define clx_xla_uniform_double(...) clx_detail_bounded(clx_xla_uniform_double, clx_detail_kind_double, __VA_ARGS__)
#define clx_xla_uniform_double2(...) clx_detail_bounded(clx_xla_uniform_double2, clx_detail_kind_double, __VA_ARGS__)
#define clx_xla_uniform_double3(...) clx_detail_bounded(clx_xla_uniform_double3, clx_detail_kind_double, __VA_ARGS__)
#define clx_xla_uniform_double4(...) clx_detail_bounded(clx_xla_uniform_double4, clx_detail_kind_double, __VA_ARGS__)
#define clx_xla_uniform_double8(...) clx_detail_bounded(clx_xla_uniform_double8, clx_detail_kind_double, __VA_ARGS__)
#define clx_xla_uniform_double16(...) clx_detail_bounded(clx_xla_uniform_double16, clx_detail_kind_double, __VA_ARGS__)
// clang-format on

CLX_END_CHECKS
#endif

#endif
