#ifndef CLX_CPU_TARGET_H
#define CLX_CPU_TARGET_H

#include_next "primitives/target.h"

// The registers in which a call passes a wide vector depend on the processor that each side is
// compiled for, and a caller is inlined into kernels for later processors. So nothing stays a call.
#undef CLX_RARE
#define CLX_RARE CLX_INLINE

#endif
