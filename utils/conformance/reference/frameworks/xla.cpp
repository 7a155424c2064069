#include "reference/frameworks/shared.hpp"

namespace clx::reference {
namespace {

/// A shape as [outer, extent, inner] about its split axis.
struct Axes {
  std::ptrdiff_t axis = 0;
  U64 outer = 1;
  U64 extent = 1;
  U64 inner = 1;

  explicit Axes(const Shape &shape) {
    if (shape.empty())
      return;
    auto split = std::ranges::find_if(shape, [](U64 d) { return d % 2 == 0; });
    if (split == shape.end())
      split = std::ranges::max_element(shape);
    axis = split - shape.begin();
    outer = product(shape.begin(), split);
    extent = *split;
    inner = product(split + 1, shape.end());
  }

  [[nodiscard]] U64 halved() const { return (extent + 1) / 2; }
  /// Of an element: o * H + d / 2, and d % 2.
  [[nodiscard]] U64 pair(U64 e) const {
    return e / inner / extent * halved() + e / inner % extent / 2;
  }
  [[nodiscard]] U64 side(U64 e) const { return e / inner % extent % 2; }
};

} // namespace

std::optional<U64> element_count(const Shape &shape) {
  if (std::ranges::any_of(shape, [](U64 d) { return d > INT64_MAX; }))
    return {};
  if (std::ranges::find(shape, 0) != shape.end())
    return 0;
  Uint128 count = 1;
  for (const U64 extent : shape) {
    count *= extent;
    if (count > INT64_MAX)
      return {};
  }
  return static_cast<U64>(count);
}

U64 xla_bits(const Generator &g, Element e) {
  if (g.kind == Generator::Kind::philox || e.bits == 64)
    return native_bits(g, e.index, e.bits);
  const Axes axes(e.shape);
  const U64 block = axes.pair(e.index) * axes.inner + e.index % axes.inner;
  return native_bits(g, 2 * block + axes.side(e.index), 32);
}

U64 xla_uniform(const Generator &g, Element e, Bounds bounds) {
  return in_type(e.bits, [&]<typename F>(F) { return fused_uniform<F>(xla_bits(g, e), bounds); });
}

U64 xla_uniform_int(const Generator &g, Element e, Bounds bounds) {
  const U64 span = low_bits(bounds.high - bounds.low, e.bits);
  const U64 word = xla_bits(g, e);
  return low_bits(bounds.low + (span == 0 ? word : word % span), e.bits);
}

Shape xla_normal_shape(const Shape &shape) {
  if (shape.empty())
    return {2};
  const Axes axes(shape);
  Shape uniforms = shape;
  uniforms.insert(uniforms.begin() + axes.axis + 1, 2);
  uniforms[axes.axis] = axes.halved();
  return uniforms;
}

U64 xla_normal(const Generator &g, Element e) {
  const Axes axes(e.shape);
  const Shape uniforms = xla_normal_shape(e.shape);
  const auto word = [&](U64 side) {
    const U64 index = (2 * axes.pair(e.index) + side) * axes.inner + e.index % axes.inner;
    return xla_bits(g, {uniforms, index, e.bits});
  };
  return in_type(e.bits, [&]<typename F>(F) {
    return polar<F>(std::max<F>(top_fraction<F>(word(0)), 1e-7F),
                    two_pi<F> * top_fraction<F>(word(1)), axes.side(e.index));
  });
}

U64 xla_blocks(Generator::Kind kind, const Shape &shape, int bits) {
  const Uint128 count = product(shape.begin(), shape.end());
  if (kind == Generator::Kind::philox)
    return static_cast<U64>((count * std::max(bits, 32) + 127) / 128);
  const Axes axes(shape);
  return bits == 64 || count == 0 ? static_cast<U64>(count)
                                  : axes.outer * axes.halved() * axes.inner;
}

} // namespace clx::reference
