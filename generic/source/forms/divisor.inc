#include "divisor/divisor.cl"

#include <clx/detail/divisor_scalars.h>
