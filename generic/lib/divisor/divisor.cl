#include "gentype/gentype.h"
#include "primitives/integer.h"

#include <clx/divisor.h>

CLX_INLINE uint clx_detail_floor_log2(ulong x) { return 63 - leading_zeros(x); }

#include <clx/detail/divisor_make.h>

#define BODY "divisor/unprepared.inc"
#include "gentype/integers.inc"

#define BODY "divisor/prepared.inc"
#include "gentype/integers.inc"

#define BODY "divisor/index.inc"
#include "gentype/int.inc"
