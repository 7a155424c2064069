// The Box-Muller transform as XLA, TensorFlow and cuRAND have it.
#ifndef CLX_COMPAT_POLAR_H
#define CLX_COMPAT_POLAR_H

#include "compat/fractions.h"
#include "primitives/word.h"
#include "random/elementary.h"

#define BODY "compat/polar.inc"
#include "gentype/reals.inc"

#endif
