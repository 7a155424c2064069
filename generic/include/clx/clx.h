// libclx: exact remainders, prepared divisors and counter-based random numbers for OpenCL C.
#ifndef CLX_CLX_H
#define CLX_CLX_H

#include <clx/detail/version.h>
#include <clx/divisor.h>
#include <clx/random.h>
#include <clx/remainder.h>

#endif
