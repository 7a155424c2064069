#include "compat/curand.cl"
