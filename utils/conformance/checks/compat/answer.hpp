// What the five families of cases have in common. A case is answered as a user would: each struct
// comes from a call on the device, and goes into the next.
#pragma once

#include "cases/field.hpp"
#include "checks/compat/calls.hpp"

namespace clx::conformance::compat {

/// The value of one of a probe's inputs.
struct Operand {
  Operand(Values constant);
  Operand(Bits constant) : Operand(Values{constant}) {}
  /// The result of a probe.
  Operand(const Probe *probe, const std::vector<Operand> &operands);

  std::vector<const Probe *> probes;
  std::function<Values(Trial &)> evaluate;
};

using Operands = std::vector<Operand>;

/// The fields `shape`, `dtype`, `match` and `output`.
struct Array {
  /// Only normals may match approximately, so only they name their framework.
  Array(const Field &fields, std::span<const Scalar> types, std::string_view normals_of = {});

  reference::Shape shape;
  Scalar type;
  Values values;
  Bits ulps;
};

/// The tolerance that the field `match` asks for.
Bits read_match(const Field &fields, Scalar type, std::string_view normals_of);

/// The `output` of a case that has a fixed shape and type.
Values read_fixed(const Field &fields, Scalar type, const reference::Shape &shape);

inline constexpr std::array real_types{f32, f64};
inline constexpr std::array wide_integer_types{s32, u32, s64, u64};
inline constexpr std::array unsigned_types{u8, u16, u32, u64};

/// Gathers the comparisons of one case.
class Answer {
public:
  void expect(const Probe *probe, const Operands &operands, Values expected);

  /// For probes that give elements from their first input on, at any width.
  void expect_elements(const std::vector<const Probe *> &probes, const Operands &operands,
                       const Array &array);

  [[nodiscard]] Check check() const;

private:
  using Comparison = std::function<void(Trial &, const Columns &)>;
  void add(const std::vector<const Probe *> &probes, const Operands &operands, Comparison compare);

  std::vector<const Probe *> probes_;
  std::vector<std::function<void(Trial &)>> steps_;
};

/// A recipe of the manual that gives `x`, the element `e`. `extra` follows the source's parameters.
const Probe *element_recipe(const Source &source, std::string_view title, Scalar type,
                            const std::vector<Variable> &extra = {});

/// Appends `minval` and `maxval` to the operands.
Operands with_bounds(Operands operands, const Field &inputs, Scalar type);

/// A uniform of XLA or JAX, with `output_unfused` if the case has that.
void expect_uniform(Answer &answer, const Field &fields, const Source &source,
                    const Operands &state, Array array);

/// Prepared on the device.
Operand xla_shape(const reference::Shape &shape);

} // namespace clx::conformance::compat
