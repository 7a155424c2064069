// The type machinery. An algorithm is ordinary OpenCL C, written with the names below and included
// once for each TYPE and WIDTH. Most files include themselves:
//
//   #ifndef TYPE
//   #define BODY "random/normal.cl"
//   #include "gentype/reals.inc"
//   #else
//   ...the algorithm...
//   #endif
//
// A list of types (reals.inc, integers.inc and the others here) runs BODY at all six widths and
// then undefines it. Library files include this header before any of <clx/...>.
#ifndef CLX_GENTYPE_H
#define CLX_GENTYPE_H

#define CLX_BUILDING_LIBRARY
#include <clx/detail/overloads.h>

#include "primitives/target.h"

#ifndef CLX_SOURCE_FORM
#define CLX_EXPORT __attribute__((__overloadable__, __always_inline__))
#define RARELY(condition) __builtin_expect(condition, 0)
// Bracket the code that only some devices can compile. Only the source form needs the marks.
#define BEGIN_HALF
#define BEGIN_DOUBLE
#define BEGIN_GENERIC
#define END_OPTIONAL
#endif

#define PASTE(a, b) PASTE_EXPANDED(a, b)
#define PASTE_EXPANDED(a, b) a##b
#define STRING(a) STRING_EXPANDED(a)
#define STRING_EXPANDED(a) #a
#define PICK(index, row) PASTE(PICK_, index) row
#define PICK_0(a, b, c) a
#define PICK_1(a, b, c) b
#define PICK_2(a, b, c) c

// By type: the signed and unsigned integers of its size, and its bits.
#define TYPE_char (char, uchar, 8)
#define TYPE_uchar (char, uchar, 8)
#define TYPE_short (short, ushort, 16)
#define TYPE_ushort (short, ushort, 16)
#define TYPE_int (int, uint, 32)
#define TYPE_uint (int, uint, 32)
#define TYPE_long (long, ulong, 64)
#define TYPE_ulong (long, ulong, 64)
#define TYPE_half (short, ushort, 16)
#define TYPE_float (int, uint, 32)
#define TYPE_double (long, ulong, 64)

// By width: its suffix, and those of half as many lanes (rounded up) and of twice as many.
#define WIDTH_1 (, , 2)
#define WIDTH_2 (2, , 4)
#define WIDTH_3 (3, 2, 8)
#define WIDTH_4 (4, 2, 8)
#define WIDTH_8 (8, 4, 16)
#define WIDTH_16 (16, 8, 32)

// At width 4, WIDE(int) is int4, WIDE(clx_random_uint) is clx_random_uint4 and HALVED(int) is int2.
#define WIDE(name) PASTE(name, PICK(0, PASTE(WIDTH_, WIDTH)))
#define HALVED(name) PASTE(name, PICK(1, PASTE(WIDTH_, WIDTH)))
#define DOUBLED(name) PASTE(name, PICK(2, PASTE(WIDTH_, WIDTH)))

// A name that differs for each type and width: TYPED(clx_normal_) is clx_normal_float4.
#define TYPED(name) WIDE(PASTE(name, TYPE))

// The name for the unsigned type of this size: WORDS_OF(clx_random_) is clx_random_uint at float.
#define WORDS_OF(name) PASTE(name, UnsignedScalar)

#define Scalar TYPE
#define SignedScalar PICK(0, PASTE(TYPE_, TYPE))
#define UnsignedScalar PICK(1, PASTE(TYPE_, TYPE))
#define BITS PICK(2, PASTE(TYPE_, TYPE))
#define IS_SIGNED PASTE(SIGNED_, TYPE) // For #if, where an undefined name is 0.
#define SIGNED_char 1
#define SIGNED_short 1
#define SIGNED_int 1
#define SIGNED_long 1
#define IS_FLOATING PASTE(FLOATING_, TYPE)
#define FLOATING_half 1
#define FLOATING_float 1
#define FLOATING_double 1

#define Real WIDE(Scalar)
#define Integer WIDE(Scalar)
#define Signed WIDE(SignedScalar)
#define Unsigned WIDE(UnsignedScalar)

// What a comparison gives. True is 1 in a scalar and -1 in a vector, so a mask only ever meets
// `?:`, `&&`, `||` and `!`, which treat both alike.
#define Mask Signed

// The same bits as another type, and the same value as another type.
#define AS(type, x) __builtin_astype((x), type)
#define CONVERT(type, x) WIDE(CONVERT_)(type, x)
#define CONVERT_(type, x) ((type)(x))
#define CONVERT_2(type, x) __builtin_convertvector((x), type)
#define CONVERT_3 CONVERT_2
#define CONVERT_4 CONVERT_2
#define CONVERT_8 CONVERT_2
#define CONVERT_16 CONVERT_2

// `*pointer = value`, except that three lanes are stored as three: Clang would store four.
#define STORE(space, element, pointer, value)                                                      \
  PASTE(STORE_, WIDTH)(((space element *)(pointer)), pointer, value)
#define STORE_3(lanes, pointer, value) (lanes[0] = value.x, lanes[1] = value.y, lanes[2] = value.z)
#define STORE_WHOLE(lanes, pointer, value) (*(pointer) = value)
#define STORE_1 STORE_WHOLE
#define STORE_2 STORE_WHOLE
#define STORE_4 STORE_WHOLE
#define STORE_8 STORE_WHOLE
#define STORE_16 STORE_WHOLE

#endif
