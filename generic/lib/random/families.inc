// Both families on WORDS words of TYPE: one block at a time, and in lanes where a generator needs
// it.

#if WIDTH == 1 || (WORDS == 4 && BITS == 32 && WIDTH != 3 && WIDTH != 16)
#include "random/philox.inc"
#endif

#if WIDTH == 1 || (WORDS == 2 && BITS == 32 && WIDTH != 3)
#include "random/threefry.inc"
#endif
