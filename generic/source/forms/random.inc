#include "random/bits.cl"
#include "random/block_functions.cl"
#include "random/normal.cl"
#include "random/uniform.cl"

#include <clx/detail/random_scalars.h>
