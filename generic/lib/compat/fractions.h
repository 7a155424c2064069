// The steps by which frameworks turn words into floating uniforms.
#ifndef CLX_COMPAT_FRACTIONS_H
#define CLX_COMPAT_FRACTIONS_H

#include "primitives/real.h"

// A constant of the current TYPE, from its float and its double spelling.
#define BY_TYPE(single, twice) PASTE(BY_TYPE_, TYPE)(single, twice)
#define BY_TYPE_float(single, twice) single
#define BY_TYPE_double(single, twice) twice

#define BODY "compat/fractions.inc"
#include "gentype/reals.inc"

#endif
