// What OpenCL requires of a driver's own remainders.
#pragma once

#include "core/check.hpp"

namespace clx::conformance::remainder {

/// What a call gives. `quo` is 0 for a function without one.
struct Answer {
  Bits result;
  Bits quo = 0;
};

/// Whether OpenCL allows this answer for x and y, on this device and under these build options.
bool opencl_allows(const Conditions &conditions, Scalar type, Bits x, Bits y, Answer exact,
                   Answer actual);

} // namespace clx::conformance::remainder
