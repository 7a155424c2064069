// A call costs a GPU scratch memory and registers, so even rare paths are inlined.
#ifndef CLX_PRIMITIVES_INLINING_H
#define CLX_PRIMITIVES_INLINING_H

#define CLX_RARE CLX_INLINE

#endif
