#include "checks/compat/operations.hpp"

#include <fmt/core.h>

namespace clx::conformance::compat {

Check decode_with(std::initializer_list<Operation> operations, const Field &fields) {
  Answer answer;
  fields["op"].row_of(std::span(operations)).decode(answer, fields);
  return answer.check();
}

Values generator_of(Bits key, const Field &counter, const Source &source) {
  Values words = counter.values(u64, source.bytes / sizeof(Bits) - 1);
  words.insert(words.begin(), key);
  return words;
}

Values read_generator(const Field &inputs, const Source &source) {
  return generator_of(inputs["key"].bits(u64), inputs["counter"], source);
}

Values derived_generator(const Field &fields) {
  return generator_of(read_fixed(fields, u64, {}).front(), fields["new_counter"], xla_philox);
}

std::vector<const Probe *> bits_probes(const Source &source, Scalar type) {
  if (type.bits >= 32)
    return Draw{source, Distribution::random, type}.probes();
  const char *framework = source.framework == "xla" ? "XLA" : "JAX";
  return {element_recipe(source, fmt::format("{}: {} bits", framework, type.bits), type)};
}

void expect_normal(Answer &answer, const Source &source, const Operands &state,
                   const Array &array) {
  answer.expect_elements(Draw{source, Distribution::normal, array.type}.probes(), state, array);
}

} // namespace clx::conformance::compat
