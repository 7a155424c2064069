// The frameworks' uniform integers, with their modulo bias.
#ifndef CLX_COMPAT_MODULO_H
#define CLX_COMPAT_MODULO_H

#include "gentype/gentype.h"

#include <clx/divisor.h>

#define BODY "compat/modulo.inc"
#include "gentype/wide_integers.inc"

#endif
