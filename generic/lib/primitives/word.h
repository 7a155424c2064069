// The primitives on vectors of 32- and 64-bit words.
#ifndef CLX_PRIMITIVES_WORD_H
#define CLX_PRIMITIVES_WORD_H

#include "gentype/gentype.h"

#define BODY "primitives/rotate.inc"
#include "gentype/words.inc"

#define BODY "primitives/lanes.inc"
#include "gentype/words.inc"

#endif
