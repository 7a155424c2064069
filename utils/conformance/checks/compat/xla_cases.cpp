// The `xla_bits` and `xla_distributions` families of cases.
#include "checks/compat/checks.hpp"
#include "checks/compat/operations.hpp"
#include "checks/compat/recipes.hpp"

namespace clx::conformance::compat {
namespace {

/// An XLA operation on the generator of its inputs.
struct XlaCall {
  XlaCall(const Field &fields, Array result)
      : source(fields["inputs"]["algorithm"].row_of(algorithms)), array(std::move(result)),
        generator(read_generator(fields["inputs"], source)), state{generator,
                                                                   xla_shape(array.shape)} {}

  void expect_new_counter(Answer &answer, const Field &fields, Distribution distribution) const {
    answer.expect(advance_probe(source, distribution),
                  {state[0], state[1], static_cast<Bits>(array.type.bits)},
                  generator_of(generator.front(), fields["new_counter"], source));
  }

  static constexpr std::array algorithms{xla_philox, xla_threefry};
  Source source;
  Array array;
  Values generator;
  Operands state;
};

void xla_bits(Answer &answer, const Field &fields) {
  const XlaCall call(fields, Array(fields, unsigned_types));
  answer.expect_elements(bits_probes(call.source, call.array.type), call.state, call.array);
  call.expect_new_counter(answer, fields, Distribution::random);
}

void xla_short_state(Answer &answer, const Field &fields) {
  const Field inputs = fields["inputs"];
  std::ignore = inputs["algorithm"].one_of({"philox"});
  const Array array(fields, unsigned_types);
  const Operand shape = xla_shape(array.shape);
  const Operands operands{inputs["key"].bits(u64), inputs["counter"].values(u64, 1), shape,
                          static_cast<Bits>(array.type.bits)};
  const auto probe = [](const Type &type, std::string_view variable) {
    return function_probe(
        "xla", {{"key", u64}, {"counter", u64}, {"s", shape_type()}, {"element_bits", u32}}, type,
        variable, recipe("XLA: Philox with a two-word state"));
  };
  answer.expect_elements(bits_probes(xla_philox, array.type),
                         {{probe(xla_philox.type(), "g"), operands}, shape}, array);
  answer.expect(probe(u64, "new_counter"), operands, fields["new_counter"].values(u64, 1));
}

template <const auto &types>
void xla_uniform(Answer &answer, const Field &fields) {
  const XlaCall call(fields, Array(fields, types));
  expect_uniform(answer, fields, call.source, call.state, call.array);
  call.expect_new_counter(answer, fields, Distribution::uniform);
}

void xla_normal(Answer &answer, const Field &fields) {
  const XlaCall call(fields, Array(fields, real_types, "xla"));
  expect_normal(answer, call.source, call.state, call.array);
  call.expect_new_counter(answer, fields, Distribution::normal);
}

void xla_scramble(Answer &answer, const Field &fields) {
  answer.expect(scramble_probe(), {fields["inputs"]["key"].bits(u64)}, derived_generator(fields));
}

void xla_increase_counter(Answer &answer, const Field &fields) {
  const Field inputs = fields["inputs"];
  answer.expect(function_probe("xla", {xla_philox.variable(), {"delta", u64}}, Type(u64, 2),
                               "(ulong2)(g.counter_low, g.counter_high)",
                               "g = clx_advance(g, delta);\n"),
                {generator_of(0, inputs["counter"], xla_philox), inputs["delta"].bits(u64)},
                read_fixed(fields, u64, {2}));
}

} // namespace

Check decode_xla_bits_case(const Field &fields) {
  return decode_with({{"bits", xla_bits}, {"bits_short_state", xla_short_state}}, fields);
}

Check decode_xla_distribution_case(const Field &fields) {
  return decode_with({{"uniform", xla_uniform<real_types>},
                      {"uniform_int", xla_uniform<wide_integer_types>},
                      {"normal", xla_normal},
                      {"scramble_philox_key", xla_scramble},
                      {"philox_increase_counter", xla_increase_counter}},
                     fields);
}

} // namespace clx::conformance::compat
