#include "checks/remainder/driver.hpp"

namespace clx::conformance::remainder {
namespace {

bool may_flush(const Conditions &conditions, Scalar type) {
  return conditions.flush_subnormals || conditions.unsafe_math ||
         (type == f16 && !conditions.half_subnormals) ||
         (type == f32 && !conditions.float_subnormals);
}

/// OpenCL asks for seven bits of the quotient with its sign, and does not forbid more.
bool same_low_quotient(reference::FloatFormat format, Bits x, Bits y, Bits exact, Bits actual) {
  const std::int64_t quotient = s32.sign_extend(actual);
  const bool negative = ((x ^ y) & format.sign_bit()) != 0;
  const bool has_quotient = format.is_finite(x) && format.is_finite(y) && format.abs(y) != 0;
  return actual == exact ||
         (has_quotient && (quotient < 0) == negative && quotient % 128 == s32.sign_extend(exact));
}

} // namespace

bool opencl_allows(const Conditions &conditions, Scalar type, Bits x, Bits y, Answer exact,
                   Answer actual) {
  const reference::FloatFormat format = type.format();
  const auto flushable = [&](Bits value) {
    return format.is_subnormal(value) && may_flush(conditions, type);
  };
  const bool is_zero = format.abs(actual.result) == 0; // A flushed zero has either sign.
  const bool is_nan = format.is_nan(actual.result);

  // The answer for a y of zero, which finite math leaves open, and that for an x of zero.
  if (flushable(y) && (conditions.finite_math || (is_nan && actual.quo == 0)))
    return true;
  if (flushable(x) && !format.is_nan(exact.result) && is_zero && actual.quo == 0)
    return true;

  const bool any_zero =
      flushable(exact.result) ||
      (format.abs(exact.result) == 0 && (conditions.no_signed_zeros || conditions.unsafe_math));
  const bool same_result = actual.result == exact.result ||
                           (is_nan && format.is_nan(exact.result)) || (is_zero && any_zero);
  return same_result && same_low_quotient(format, x, y, exact.quo, actual.quo);
}

} // namespace clx::conformance::remainder
