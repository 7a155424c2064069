#ifndef CLX_COMPAT_COUNTERS_H
#define CLX_COMPAT_COUNTERS_H

#include "primitives/word.h"

#define BODY "compat/counters.inc"
#include "gentype/ulong.inc"

#endif
