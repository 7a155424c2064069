// The parameters that follow a draw's source, and values for them. All generated values are finite,
// so that the checks hold under fast-math; case files have the others.
#pragma once

#include "core/random.hpp"
#include "core/types.hpp"

namespace clx::conformance::random {

struct Parameter {
  std::string_view name; ///< In kernels and in case files.
  Scalar type;
  Bits typical;
  bool must_be_finite = false; ///< The draw has no defined value otherwise.
};

using Parameters = std::vector<Parameter>;

Values typical_arguments(const Parameters &parameters);
/// Every combination of the values at the edges of each parameter's type.
std::vector<Values> special_arguments(const Parameters &parameters);
/// Each is special or of random bits, whatever the others are.
Values unrelated_arguments(const Parameters &parameters, Random &random);
/// Two bounds of every sort: ordinary, adjacent, huge, subnormal, around zero, empty, reversed.
Values any_interval(const Parameters &parameters, Random &random);

/// Of any size up to `bits`, and either sign.
Bits random_step(int bits, Random &random);

} // namespace clx::conformance::random
