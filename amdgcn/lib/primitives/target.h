#include "primitives/gpu/target.h"
