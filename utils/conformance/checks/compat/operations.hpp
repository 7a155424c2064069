// What the cases of XLA, TensorFlow and JAX share: each names an operation that gives one array.
#pragma once

#include "checks/compat/answer.hpp"

namespace clx::conformance::compat {

/// An operation of a family, as the field `op` names it.
struct Operation {
  std::string_view name;
  void (*decode)(Answer &, const Field &fields);
};

Check decode_with(std::initializer_list<Operation> operations, const Field &fields);

/// A generator's fields: the key, and then the counter.
Values generator_of(Bits key, const Field &counter, const Source &source);
Values read_generator(const Field &inputs, const Source &source);
/// The result of an operation that derives a Philox generator.
Values derived_generator(const Field &fields);

/// Words from the library at every width, or narrower integers from a recipe.
std::vector<const Probe *> bits_probes(const Source &source, Scalar type);

void expect_normal(Answer &answer, const Source &source, const Operands &state, const Array &array);

} // namespace clx::conformance::compat
