// Without an instruction for it, a cast calls the compiler's run-time library. A driver may not
// link that, and on x86 its versions differ in how they pass a half.
#include "primitives/half_by_bits.inc"
