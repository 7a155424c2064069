// The choices that depend on the kind of processor. These suit a CPU with a vector unit.
#ifndef CLX_PRIMITIVES_TARGET_H
#define CLX_PRIMITIVES_TARGET_H

// Whether a lane is much cheaper than a scalar instruction of its own.
#define HAS_VECTOR_UNIT 1

// Whether both halves of a 32-bit product are best taken from one 64-bit multiply. In scalar code
// that leads a CPU device to pair words into vectors, and then it cannot run work-items in lanes.
#define TAKES_WHOLE_PRODUCTS (WIDTH > 1)

// A rare, long path stays a call, which keeps the common path in registers and kernels small.
#define CLX_RARE static __attribute__((__overloadable__, __noinline__, __unused__))

#endif
