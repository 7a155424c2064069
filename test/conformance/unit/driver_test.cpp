#include "checks/remainder/driver.hpp"
#include "support.hpp"

namespace clx::conformance::remainder {
namespace {

constexpr Bits negative = 0x80000000;
constexpr Bits least_normal = 0x00800000;
constexpr Bits float_one = 0x3f800000;
constexpr Bits float_nan = 0x7fc00000;
constexpr Bits forty_two = 0x42280000;

constexpr Conditions flushing[] = {
    {.flush_subnormals = true}, {.unsafe_math = true}, {.float_subnormals = false}};

struct Division {
  Bits x, y;
  Answer exact;

  [[nodiscard]] bool allows(const Conditions &conditions, Answer actual) const {
    return opencl_allows(conditions, f32, x, y, exact, actual);
  }
};

TEST(Driver, MayFlushADividend) {
  const Division division{least_normal - 1, least_normal, {negative | 1, 1}};
  EXPECT_FALSE(division.allows({}, {0, 0}));
  for (const Conditions &conditions : flushing) {
    for (const Answer answer : {division.exact, {0, 0}, {negative, 0}, {0, 1}, {negative, 129}})
      EXPECT_TRUE(division.allows(conditions, answer));
    for (const Answer answer : {Answer{forty_two, 1}, {float_nan, 0}, {0, 2}, {negative | 1, 0}})
      EXPECT_FALSE(division.allows(conditions, answer));
  }
}

TEST(Driver, MayFlushADivisor) {
  const Division division{least_normal + 3, least_normal / 2, {3, 2}};
  EXPECT_FALSE(division.allows({}, {float_nan, 0}));
  for (const Conditions &conditions : flushing) {
    for (const Answer answer : {division.exact, {float_nan, 0}, {0, 2}, {negative, 2}})
      EXPECT_TRUE(division.allows(conditions, answer));
    for (const Answer answer : {Answer{forty_two, 2}, {float_nan, 2}, {0, 0}, {3, 0}})
      EXPECT_FALSE(division.allows(conditions, answer));
  }
}

TEST(Driver, MayNotFlushANanAway) {
  EXPECT_FALSE((Division{1, 0, {float_nan, 0}}.allows({.flush_subnormals = true}, {0, 0})));
}

TEST(Driver, MayFlushOnlyTheTypesThatLackSubnormals) {
  const Conditions conditions{.half_subnormals = false, .float_subnormals = false};
  EXPECT_FALSE(opencl_allows(conditions, f64, 1, 0x3ff0000000000000, {1}, {0}));
  EXPECT_TRUE(opencl_allows(conditions, f16, 1, 0x3c00, {1}, {0}));
}

TEST(Driver, KeepsTheSignOfAnExactZeroUnlessExcused) {
  const Division division{float_one, float_one, {0, 1}};
  EXPECT_FALSE(division.allows({.flush_subnormals = true}, {negative, 1}));
  EXPECT_TRUE(division.allows({.no_signed_zeros = true}, {negative, 1}));
  EXPECT_TRUE(division.allows({.unsafe_math = true}, {negative, 1}));
  EXPECT_FALSE(division.allows({.no_signed_zeros = true}, {1, 1}));
  EXPECT_FALSE(division.allows({.no_signed_zeros = true}, {negative, 0}));
}

} // namespace
} // namespace clx::conformance::remainder
