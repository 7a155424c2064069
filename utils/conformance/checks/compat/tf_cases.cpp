// The `tf_stateless` family of cases.
#include "checks/compat/checks.hpp"
#include "checks/compat/operations.hpp"
#include "checks/compat/recipes.hpp"

#include <fmt/core.h>

namespace clx::conformance::compat {
namespace {

/// A call that makes a generator from TensorFlow's two seeds.
struct Seeding {
  const Probe *probe;
  Operands seeds;
};

Seeding read_seeds(const Field &inputs, std::span<const Scalar> types, const Source &source,
                   const std::string &statement) {
  const Scalar type = inputs["seed_dtype"].dtype(types);
  const Values seeds = inputs["seed"].values(type, 2);
  return {function_probe("tf", {{"seed0", type}, {"seed1", type}}, source.type(), "g", statement),
          {seeds[0], seeds[1]}};
}

Seeding eager_seeding(const Field &inputs) {
  return read_seeds(inputs, std::array{s32, s64}, tf_philox,
                    "clx_philox g = clx_tf_seed(seed0, seed1);\n");
}

struct JitAlgorithm {
  std::string_view name;
  Source source;

  [[nodiscard]] Seeding seeding(const Field &inputs) const {
    return read_seeds(inputs, std::array{s32}, source,
                      recipe(fmt::format("TensorFlow: jit_compile=True, alg=\"{}\"", name)));
  }
};

constexpr std::array<JitAlgorithm, 3> jit_algorithms{
    {{"auto_select", xla_philox}, {"philox", xla_philox}, {"threefry", xla_threefry}}};

Operand tf_generator(const Field &inputs) {
  if (!inputs.find("seed"))
    return read_generator(inputs, tf_philox);
  const Seeding seeding = eager_seeding(inputs);
  return {seeding.probe, seeding.seeds};
}

void tf_key_counter(Answer &answer, const Field &fields) {
  const Seeding seeding = eager_seeding(fields["inputs"]);
  answer.expect(seeding.probe, seeding.seeds, derived_generator(fields));
}

template <const auto &types>
void tf_uniform(Answer &answer, const Field &fields) {
  const Array array(fields, types);
  answer.expect_elements(
      Draw{tf_philox, Distribution::uniform, array.type}.probes(),
      with_bounds({tf_generator(fields["inputs"])}, fields["inputs"], array.type), array);
}

void tf_normal(Answer &answer, const Field &fields) {
  expect_normal(answer, tf_philox, {tf_generator(fields["inputs"])},
                Array(fields, real_types, "tf"));
}

void tf_full_int(Answer &answer, const Field &fields) {
  const Array array(fields, wide_integer_types);
  const std::string title = fmt::format("TensorFlow: all {} bits", array.type.bits);
  answer.expect_elements({element_recipe(tf_philox, title, array.type)},
                         {tf_generator(fields["inputs"])}, array);
}

void jit_key_counter(Answer &answer, const Field &fields) {
  const Seeding seeding = jit_algorithms.front().seeding(fields["inputs"]);
  answer.expect(seeding.probe, seeding.seeds, derived_generator(fields));
}

template <Distribution distribution>
void jit_draw(Answer &answer, const Field &fields) {
  const JitAlgorithm &algorithm = fields["inputs"]["alg"].row_of(jit_algorithms);
  const Seeding seeding = algorithm.seeding(fields["inputs"]);
  const Array array(fields, real_types, distribution == Distribution::normal ? "xla" : "");
  Operands operands{{seeding.probe, seeding.seeds}, xla_shape(array.shape)};
  if (distribution == Distribution::uniform)
    operands.insert(operands.end(), {Bits{0}, array.type.format().from_double(1)});
  answer.expect_elements(Draw{algorithm.source, distribution, array.type}.probes(), operands,
                         array);
}

} // namespace

Check decode_tf_case(const Field &fields) {
  return decode_with({{"get_key_counter", tf_key_counter},
                      {"uniform", tf_uniform<real_types>},
                      {"uniform_int", tf_uniform<wide_integer_types>},
                      {"full_int", tf_full_int},
                      {"normal", tf_normal},
                      {"jit_get_key_counter", jit_key_counter},
                      {"jit_uniform", jit_draw<Distribution::uniform>},
                      {"jit_normal", jit_draw<Distribution::normal>}},
                     fields);
}

} // namespace clx::conformance::compat
