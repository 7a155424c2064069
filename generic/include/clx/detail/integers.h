/* The integer types of the headers that kernels and hosts share. A source form stands in for a
 * header that defines types, so no macro may be defined here. */
#ifndef CLX_DETAIL_INTEGERS_H
#define CLX_DETAIL_INTEGERS_H

#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_CPP_VERSION__)

typedef char clx_detail_i8;
typedef short clx_detail_i16;
typedef int clx_detail_i32;
typedef long clx_detail_i64;
typedef uchar clx_detail_u8;
typedef ushort clx_detail_u16;
typedef uint clx_detail_u32;
typedef ulong clx_detail_u64;

#else

#ifdef __CUDACC_RTC__
/* NVRTC has no standard headers. These are the types that the toolkit's <cuda/std/cstdint> gives
 * the same names, so it can come before or after. */
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long long int64_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t;
typedef unsigned long long uint64_t;
#else
#include <stdint.h>
#endif

typedef int8_t clx_detail_i8;
typedef int16_t clx_detail_i16;
typedef int32_t clx_detail_i32;
typedef int64_t clx_detail_i64;
typedef uint8_t clx_detail_u8;
typedef uint16_t clx_detail_u16;
typedef uint32_t clx_detail_u32;
typedef uint64_t clx_detail_u64;

#endif

#endif
