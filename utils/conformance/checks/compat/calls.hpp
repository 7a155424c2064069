// The frameworks' calls as probes, which the cases and the seeded checks share.
#pragma once

#include "core/check.hpp"
#include "reference/frameworks.hpp"

#include <clx/host.h>

#include <cstring>

namespace clx::conformance::compat {

/// The struct that a draw takes first.
struct Source {
  std::string_view framework;
  std::string_view name;
  std::string_view type_name;
  std::size_t bytes;

  [[nodiscard]] Type type() const { return Type::record(std::string(type_name), bytes, u64); }
  [[nodiscard]] reference::Generator::Kind kind() const {
    using enum reference::Generator::Kind;
    return name == "philox" ? philox : threefry;
  }
  /// Named as in the manual.
  [[nodiscard]] Variable variable() const { return {framework == "jax" ? "k" : "g", type()}; }
  /// Those of a draw of this source before its index.
  [[nodiscard]] std::vector<Variable> parameters() const;

  bool operator==(const Source &) const = default;
};

inline constexpr Source xla_philox{"xla", "philox", "clx_philox", sizeof(clx_philox)};
inline constexpr Source xla_threefry{"xla", "threefry", "clx_threefry", sizeof(clx_threefry)};
inline constexpr Source tf_philox{"tf", "philox", "clx_philox", sizeof(clx_philox)};
inline constexpr Source jax_key{"jax", "partitionable", "clx_jax_key", sizeof(clx_jax_key)};
inline constexpr Source jax_legacy{"jax", "legacy", "clx_jax_legacy", sizeof(clx_jax_legacy)};

Type shape_type();
clx_xla_shape host_shape(const reference::Shape &shape);

/// A struct as the values of its record.
template <typename Struct>
Values record_of(const Struct &object) {
  Values words(sizeof object / sizeof(Bits));
  std::memcpy(words.data(), &object, sizeof object);
  return words;
}

/// A probe with one output, `result`. The statements come before the expression that gives it.
const Probe *function_probe(std::string_view framework, std::vector<Variable> inputs, Type result,
                            std::string_view expression, std::string_view statements = {});

enum class Distribution { random, uniform, normal };

/// One of the functions that give the elements of an array.
struct Draw {
  Source source;
  Distribution distribution;
  Scalar type;

  /// Without its type: "clx_xla_uniform".
  [[nodiscard]] std::string function() const;
  /// Its inputs are the index `e`, the source's parameters and, for a uniform, `low` and `high`.
  [[nodiscard]] const Probe *probe(std::size_t width) const;
  [[nodiscard]] std::vector<const Probe *> probes() const;
};

// The calls that give generators and keys. Their inputs are their arguments, but a split's index
// comes first.
const Probe *advance_probe(const Source &source, Distribution distribution);
const Probe *scramble_probe();
const Probe *legacy_probe();
const Probe *fold_in_probe();
const Probe *split_probe(const Source &source);

/// clx_make_xla_shape on `rank` of the extents `dims`, which has room for `capacity`.
const Probe *shape_probe(std::size_t capacity, std::string_view space = "global");
inline constexpr std::size_t usual_capacity = 16;

/// How far our normals may be from their formula, correctly rounded.
Bits own_ulps(std::string_view framework, Scalar type);
/// How far they may be from a framework's own results. docs/frameworks.md derives both.
Bits case_ulps(std::string_view framework, Scalar type);

} // namespace clx::conformance::compat
