#include "gentype/gentype.h"
#include "primitives/integer.h"

#include <clx/divisor.h>

CLX_INLINE uint clx_detail_floor_log2(ulong x) { return 63 - leading_zeros(x); }

#include <clx/detail/divisor_make.h>

// Which way a quotient is rounded.
typedef enum { TO_ZERO, TO_FLOOR, TO_CEILING } Direction;

#define BODY "divisor/unprepared.inc"
#include "gentype/integers.inc"

#define BODY "divisor/prepared.inc"
#include "gentype/integers.inc"

#define BODY "divisor/index.inc"
#include "gentype/int.inc"
