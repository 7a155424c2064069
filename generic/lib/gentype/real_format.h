// The IEEE 754 format of the current TYPE.
#ifndef CLX_REAL_FORMAT_H
#define CLX_REAL_FORMAT_H

#define FORMAT_half (10, 15, f16)
#define FORMAT_float (23, 127, f32)
#define FORMAT_double (52, 1023, f64)

#define FRACTION_BITS PICK(0, PASTE(FORMAT_, TYPE))
#define EXPONENT_BIAS PICK(1, PASTE(FORMAT_, TYPE))
#define LLVM_TYPE PICK(2, PASTE(FORMAT_, TYPE))
#define PRECISION (FRACTION_BITS + 1)

// Bit patterns, as signed integers so that magnitudes compare and subtract without a cast.
#define EXPONENT_UNIT ((SignedScalar)1 << FRACTION_BITS)
#define FRACTION_MASK (EXPONENT_UNIT - 1)
#define MAGNITUDE_MASK ((SignedScalar)((UnsignedScalar)-1 >> 1))
#define SIGN_MASK (~MAGNITUDE_MASK)
#define POWER_BITS(n) (((n) + EXPONENT_BIAS) * EXPONENT_UNIT)
#define INFINITY_BITS POWER_BITS(EXPONENT_BIAS + 1)

// 2^n, for a constant n in the normal range.
#define POWER(n) AS(Scalar, POWER_BITS(n))

#endif
