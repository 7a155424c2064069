// The rounds of Philox and Threefry. To encrypt a counter, fill in a state and call encrypt(state)
// for Philox or encrypt(begin(state)) for Threefry. Threefry2_uint8 is the state of eight
// Threefry2x32 blocks.
#ifndef CLX_RANDOM_CIPHERS_H
#define CLX_RANDOM_CIPHERS_H

#include "gentype/gentype.h"
#include "primitives/integer.h"
#include "primitives/word.h"

#define STATE(family) TYPED(PASTE(PASTE(family, WORDS), _))

#define FOUR_BYTES(a, b, c, d) (ulong)(a | b << 8 | c << 16 | d << 24)
#define EIGHT_BYTES(a, b, c, d, e, f, g, h) (FOUR_BYTES(a, b, c, d) | FOUR_BYTES(e, f, g, h) << 32)

#define WORDS 2
#define BODY "random/families.inc"
#include "gentype/words.inc"
#undef WORDS

#define WORDS 4
#define BODY "random/families.inc"
#include "gentype/words.inc"
#undef WORDS

#endif
