// How this target treats a rare, long path. On a CPU it stays a call, which keeps the common path
// in registers and every kernel quick to compile.
#ifndef CLX_PRIMITIVES_INLINING_H
#define CLX_PRIMITIVES_INLINING_H

#define CLX_RARE static __attribute__((__overloadable__, __noinline__, __unused__))

#endif
