#ifndef CLX_RANDOM_ELEMENTARY_H
#define CLX_RANDOM_ELEMENTARY_H

#include "primitives/real.h"

#define BODY "random/elementary.inc"
#include "gentype/reals.inc"

#endif
