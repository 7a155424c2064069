// The choices for a GPU, where each thread is scalar.
#ifndef CLX_PRIMITIVES_TARGET_H
#define CLX_PRIMITIVES_TARGET_H

#define HAS_VECTOR_UNIT 0

// A call costs scratch memory and registers, so even rare paths are inlined.
#define CLX_RARE CLX_INLINE

#endif
