// The random numbers of XLA, TensorFlow, JAX and cuRAND, one element at a time. Values are bit
// patterns. A normal is its framework's formula, evaluated accurately and rounded once.
#pragma once

#include "reference/float_format.hpp"
#include "reference/generator.hpp"

#include <optional>
#include <vector>

namespace clx::reference {

using Shape = std::vector<std::uint64_t>;

/// Nothing if, as signed numbers, an extent is negative or the count overflows.
std::optional<std::uint64_t> element_count(const Shape &shape);

struct Bounds {
  std::uint64_t low;
  std::uint64_t high;
};

/// Element `index` of a valid shape, in a type of `bits` bits: 32 or 64.
struct Element {
  const Shape &shape;
  std::uint64_t index;
  int bits;
};

std::uint64_t xla_bits(const Generator &g, Element e);
std::uint64_t xla_uniform(const Generator &g, Element e, Bounds bounds);
std::uint64_t xla_uniform_int(const Generator &g, Element e, Bounds bounds);
std::uint64_t xla_normal(const Generator &g, Element e);
/// The blocks that bits of a shape use up, and the shape of the uniforms behind its normals.
std::uint64_t xla_blocks(Generator::Kind kind, const Shape &shape, int bits);
Shape xla_normal_shape(const Shape &shape);

Generator tf_scramble(std::uint64_t low, std::uint64_t high);
std::uint64_t tf_uniform(const Generator &g, Element e, Bounds bounds);
std::uint64_t tf_normal(const Generator &g, Element e);

struct JaxKey {
  std::uint64_t words; ///< k0 in the low half.
  bool partitionable;
};

JaxKey jax_split(JaxKey k, std::uint64_t count, std::uint64_t index);
std::uint64_t jax_bits(JaxKey k, Element e);
std::uint64_t jax_uniform(JaxKey k, Element e, Bounds bounds);
std::uint64_t jax_randint(JaxKey k, Element e, Bounds bounds, bool is_signed);
/// As JAX does, this rounds the square in erfinv(x) = x * f(x^2), and has XLA's logarithm in f.
std::uint64_t jax_normal(JaxKey k, Element e);

class Curand {
public:
  /// The source of a float normal's angle is a multiply and an add, which a compiler may fuse.
  enum class Angle { fused, unfused };
  using Pair = std::array<std::uint64_t, 2>;

  Curand(std::uint64_t seed, std::uint64_t subsequence, std::uint64_t offset,
         Angle angle = Angle::fused)
      : generator_{Generator::Kind::philox, seed, Uint128{subsequence} << 64}, position_(offset),
        angle_(angle) {}

  void skipahead(std::uint64_t words) { position_ += words; }
  void skipahead_sequence(std::uint64_t count) { generator_.counter += Uint128{count} << 64; }

  std::uint64_t word() { return static_cast<std::uint64_t>(generator_.words(position_++, 1)); }
  /// A float from one word or a double from two.
  std::uint64_t uniform(int bits);
  std::uint64_t short_uniform_double();
  Pair normal_pair(int bits);
  std::uint64_t normal(int bits);

private:
  Generator generator_;
  Uint128 position_;
  Angle angle_;
  std::array<std::optional<std::uint64_t>, 2> saved_;
};

} // namespace clx::reference
