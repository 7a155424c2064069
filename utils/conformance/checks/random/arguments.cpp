#include "checks/random/arguments.hpp"

#include <utility>

namespace clx::conformance::random {
namespace {

Values special_values(Scalar type) {
  const Bits sign = Bits{1} << (type.bits - 1);
  if (!type.is_float()) {
    const Bits root = Bits{1} << type.bits / 2;
    return {0,          1,        2,    7,        root - 1,     root,
            root + 1,   sign - 1, sign, sign + 1, sign / 2 * 3, type.mask() - 1,
            type.mask()};
  }
  const reference::FloatFormat format = type.format();
  const Bits tiny = format.least_normal();
  const Bits unit = format.from_double(1);
  const Bits huge = format.infinity() - 1;
  // Below these two, a product of two significands comes near the subnormals.
  const Bits margin = 2 * tiny * format.precision;
  const Bits small = format.from_double(std::ldexp(1, -2 * format.precision));
  Values values{0,           1,        2,   format.from_double(100), format.from_double(100.001),
                huge - tiny, huge - 1, huge};
  for (const Bits edge : {tiny, margin, small, unit})
    values.insert(values.end(), {edge - 1, edge, edge + 1});
  for (const Bits magnitude : Values(values))
    values.push_back(magnitude | sign);
  return values;
}

Bits any_value(Scalar type, Random &random) {
  if (random.bits(2) == 0) {
    const Values special = special_values(type);
    return special[random.below(special.size())];
  }
  if (!type.is_float())
    return random.bits(type.bits);
  return random.below(type.format().infinity()) | random.bits(1) << (type.bits - 1);
}

} // namespace

Values typical_arguments(const Parameters &parameters) {
  Values arguments;
  std::ranges::transform(parameters, std::back_inserter(arguments), &Parameter::typical);
  return arguments;
}

std::vector<Values> special_arguments(const Parameters &parameters) {
  std::vector<Values> lists(1);
  for (const Parameter &parameter : parameters) {
    const Values special = special_values(parameter.type);
    for (const Values &list : std::exchange(lists, {}))
      for (const Bits value : special)
        lists.emplace_back(list).push_back(value);
  }
  return lists;
}

Values unrelated_arguments(const Parameters &parameters, Random &random) {
  Values arguments;
  for (const Parameter &parameter : parameters)
    arguments.push_back(any_value(parameter.type, random));
  return arguments;
}

Values any_interval(const Parameters &parameters, Random &random) {
  const Scalar type = parameters.front().type;
  const Bits low = any_value(type, random);
  const Bits near = (low + random_step(type.bits - 1, random)) & type.mask();
  const Bits flipped = near ^ Bits { 1 } << (type.bits - 1);
  Bits high = std::array{any_value(type, random), near, near, flipped}[random.bits(2)];
  if (type.is_float() && !type.format().is_finite(high))
    high = 0;

  const bool should_ascend = random.bits(4) != 0;
  return type.is_less(low, high) == should_ascend ? Values{low, high} : Values{high, low};
}

Bits random_step(int bits, Random &random) {
  const Bits size = random.bits(random.between(0, bits));
  return random.bits(1) != 0 ? size : ~size;
}

} // namespace clx::conformance::random
