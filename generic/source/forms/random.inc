#include "families/random.inc"

#include <clx/detail/random_scalars.h>
