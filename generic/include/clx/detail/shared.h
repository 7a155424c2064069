/* The dialect of the headers that kernels and hosts share: the common subset of OpenCL C, C99 and
 * constexpr C++17. */
#ifndef CLX_DETAIL_SHARED_H
#define CLX_DETAIL_SHARED_H

#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_CPP_VERSION__)

typedef char clx_detail_i8;
typedef short clx_detail_i16;
typedef int clx_detail_i32;
typedef long clx_detail_i64;
typedef uchar clx_detail_u8;
typedef ushort clx_detail_u16;
typedef uint clx_detail_u32;
typedef ulong clx_detail_u64;

#define CLX_SHARED_PUBLIC CLX_EXPORT
#define CLX_SHARED_PRIVATE CLX_INLINE
#define CLX_SHARED_NAME(overloaded, host_suffix) overloaded

/* Follows a struct variable whose members are all assigned next. A constexpr function may not leave
 * it unset, and Mesa's rusticl 22.3 crashes on an initialiser that zeroes an array. */
#define CLX_SHARED_BLANK

#else

#include <stdint.h>

typedef int8_t clx_detail_i8;
typedef int16_t clx_detail_i16;
typedef int32_t clx_detail_i32;
typedef int64_t clx_detail_i64;
typedef uint8_t clx_detail_u8;
typedef uint16_t clx_detail_u16;
typedef uint32_t clx_detail_u32;
typedef uint64_t clx_detail_u64;

#ifdef __CUDACC__
#define CLX_HOST_DEVICE __host__ __device__
#else
#define CLX_HOST_DEVICE
#endif

#ifdef __cplusplus
#define CLX_SHARED_PUBLIC CLX_HOST_DEVICE constexpr
#define CLX_SHARED_BLANK = {}
#else
#define CLX_SHARED_PUBLIC static inline
#define CLX_SHARED_BLANK
#endif
#define CLX_SHARED_PRIVATE CLX_SHARED_PUBLIC

/* C has no overloads, so on the host such a name ends in the type. */
#define CLX_SHARED_NAME(overloaded, host_suffix) overloaded##host_suffix

#endif

#endif
