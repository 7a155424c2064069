// The floating-point primitives, at every width.
#ifndef CLX_PRIMITIVES_REAL_H
#define CLX_PRIMITIVES_REAL_H

#include "gentype/gentype.h"
#include "gentype/real_format.h"

#define BODY "primitives/fma.inc"
#include "gentype/reals.inc"

#define BODY "primitives/plus_zero.inc"
#include "gentype/reals.inc"

#define BODY "primitives/floor.inc"
#include "gentype/reals.inc"

#define BODY "primitives/divide.inc"
#include "gentype/reals.inc"

#define BODY "primitives/any_lane.inc"
#include "gentype/reals.inc"

#define BODY "primitives/fields.inc"
#include "gentype/reals.inc"

#define BODY "primitives/to_real.inc"
#include "gentype/reals.inc"

#define BODY "primitives/half.inc"
#include "gentype/half.inc"

#endif
