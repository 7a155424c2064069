// A probe is the device's side of a check: a few statements that call the library.
#pragma once

#include "core/types.hpp"

#include <limits>

namespace clx::conformance {

/// A variable that a probe's body reads or assigns.
struct Variable {
  std::string name;
  Type type;
  /// If not 0, the variable is a global pointer to this many elements of the work-item's own.
  std::size_t length = 0;

  /// Values per work-item.
  [[nodiscard]] std::size_t count() const { return type.lanes * std::max<std::size_t>(length, 1); }
  [[nodiscard]] std::size_t bytes() const { return count() * type.element.bits / 8; }
};

/// As a probe's `work_group`: the largest that the device allows for its kernel.
inline constexpr std::size_t largest_work_group = std::numeric_limits<std::size_t>::max();

/// Each work-item loads its inputs, runs the body and stores its outputs. A runtime takes long over
/// a kernel and longer over a program, so probes share both: the harness writes the code for that.
struct Probe {
  std::string header; ///< Such as "clx/remainder.h". Empty if it needs no library.
  std::vector<Variable> inputs;
  std::vector<Variable> outputs; ///< They start with `poison` in every byte.
  /// May use `scratch`, a local pointer to 256 bytes of its own, aligned for any type. Of the
  /// runtime's functions it should call none: a route may lack them.
  std::string body;

  std::string preamble = {};             ///< At file scope, once for all probes that have it.
  std::vector<std::string> options = {}; ///< Each distinct list costs a program.
  bool generic_pointers = false;         ///< Needs them, and is built in a language with them.

  /// If not 0, the probe is a plain kernel of its own with this work-group size, which the runtime
  /// can vectorise across work-items as it would a user's. Where the device allows only a smaller
  /// size, it gets that.
  std::size_t work_group = 0;
  /// The check is named after that size, so it is skipped where the size is not allowed.
  bool exact_work_group = false;
  /// Such a kernel's by-value arguments. Their values follow the inputs'.
  std::vector<Variable> arguments = {};
  /// Such a kernel may have its inputs in `constant` memory. Input `x` lies at `x_at`.
  std::string_view input_space = "global";
  /// It may run the body in a loop whose length differs among neighbouring work-items.
  bool diverges = false;

  /// Whether the probe's text names this type, as "half" and "clx_normal_half4" name half.
  [[nodiscard]] bool mentions(Scalar type) const;
};

inline constexpr Bits poison = 0xa5a5a5a5a5a5a5a5;

/// The one lasting copy of this probe: checks that ask for equal probes share the compiled code.
const Probe *intern(const Probe &probe);

} // namespace clx::conformance
