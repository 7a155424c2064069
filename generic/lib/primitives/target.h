// The choices that depend on the kind of processor. These suit a CPU with a vector unit.
#ifndef CLX_PRIMITIVES_TARGET_H
#define CLX_PRIMITIVES_TARGET_H

// A rare, long path stays a call, which keeps the common path in registers and kernels small.
#define CLX_RARE static __attribute__((__overloadable__, __noinline__, __unused__))

// The lane that holds a 32-bit word between full multiplications. A vector unit reads their
// operands from 64-bit lanes and ignores the upper halves.
#define PRODUCT_LANE ulong

#endif
