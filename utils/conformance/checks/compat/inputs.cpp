#include "checks/compat/inputs.hpp"

namespace clx::conformance::compat {
namespace {

/// As likely short as long.
Bits up_to_bits(Random &random, int most) { return random.bits(random.between(0, most)); }

Bits any_extent(Random &random) {
  switch (random.below(8)) {
  case 0:
  case 1:
    return 1;
  case 2:
    return Bits{1} << random.below(6);
  case 3:
    return 1 + up_to_bits(random, 62);
  default:
    return 1 + up_to_bits(random, 6);
  }
}

Bits any_real(Random &random, Scalar type) {
  const auto significand = static_cast<std::int64_t>(random.next()) >> random.below(64);
  return type.format().from_double(
      std::ldexp(static_cast<double>(significand), random.between(-70, 0)));
}

} // namespace

Bits near_a_carry(Random &random) {
  const Bits distance = up_to_bits(random, 6);
  const std::array choices{random.next(), distance, (random.next() << 32) - distance, 0 - distance};
  return choices[random.below(choices.size())];
}

Bits extreme_word(Random &random, int bits) {
  const Bits axis = random.below(3) == 0 ? random.bits(2) << (bits - 2) : 0;
  const Bits distance = up_to_bits(random, bits);
  return (random.bits(1) != 0 ? axis + distance : axis - distance - 1) & ~Bits{0} >> (64 - bits);
}

reference::Uint128 extreme_block(Random &random, int bits) {
  reference::Uint128 block = 0;
  for (int filled = 0; filled < 128; filled += bits)
    block = block << bits | extreme_word(random, bits);
  return block;
}

reference::Generator any_generator(Random &random, reference::Generator::Kind kind) {
  const Bits key = random.next();
  const Bits high = near_a_carry(random);
  return {kind, key, reference::Uint128{high} << 64 | near_a_carry(random)};
}

reference::Shape filled_shape(Random &random) {
  const Bits oddness = random.below(3) == 0 ? 1 : 0;
  for (;;) {
    reference::Shape shape(random.below(8) == 0 ? random.below(13) : 1 + random.below(4));
    for (Bits &extent : shape)
      extent = any_extent(random) | oddness;
    if (reference::element_count(shape))
      return shape;
  }
}

reference::Shape any_shape(Random &random) {
  constexpr Bits most = INT64_MAX;
  constexpr std::array<Bits, 8> edges{0,          0,         ~Bits{0}, most + 1, most, most / 2 + 1,
                                      1ULL << 32, 1ULL << 31};
  reference::Shape shape = filled_shape(random);
  for (Bits left = random.below(4); left > 0; --left) {
    const auto place = static_cast<std::ptrdiff_t>(random.below(shape.size() + 1));
    shape.insert(shape.begin() + place, edges[random.below(edges.size())]);
  }
  return shape;
}

Bits index_in(Random &random, const reference::Shape &shape) {
  const Bits count = reference::element_count(shape).value_or(0);
  Bits stride = 1;
  for (std::size_t axis = random.below(shape.size() + 1); axis < shape.size(); ++axis)
    stride *= shape[axis];

  const Bits any = random.below(count);
  const Bits back = up_to_bits(random, 5);
  const std::array choices{any,
                           any & ~Bits{15},
                           any & ~Bits{15},
                           any - any % stride - back,
                           any - any % stride - back,
                           (any >> 32 << 32) - back,
                           count - 1 - back};
  const Bits index = choices[random.below(choices.size())];
  return index < count ? index : 0;
}

reference::Bounds any_bounds(Random &random, Scalar type) {
  if (type.is_float()) {
    const Bits low = any_real(random, type);
    return {low, random.below(16) == 0 ? low : any_real(random, type)};
  }
  const Bits low = extreme_word(random, type.bits);
  const Bits next_to_a_power = (Bits{1} << random.below(type.bits)) + random.between(-1, 1);
  const Bits about_the_root = (Bits{1} << type.bits / 2) + random.between(-2, 2);
  const std::array spans{up_to_bits(random, type.bits), extreme_word(random, type.bits),
                         next_to_a_power, about_the_root};
  return {low, (low + spans[random.below(spans.size())]) & type.mask()};
}

} // namespace clx::conformance::compat
