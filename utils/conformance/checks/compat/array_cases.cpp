// The families of cases whose result is one array: XLA's two, TensorFlow's and JAX's.
#include "checks/compat/answer.hpp"
#include "checks/compat/checks.hpp"
#include "checks/compat/recipes.hpp"

#include <fmt/core.h>

namespace clx::conformance::compat {
namespace {

/// An operation of a family, as the field `op` names it.
struct Operation {
  std::string_view name;
  void (*decode)(Answer &, const Field &fields);
};

Check decode_with(std::initializer_list<Operation> operations, const Field &fields) {
  Answer answer;
  fields["op"].row_of(std::span(operations)).decode(answer, fields);
  return answer.check();
}

/// A generator's fields: the key, and then the counter.
Values generator_of(Bits key, const Field &counter, const Source &source) {
  Values words = counter.values(u64, source.bytes / sizeof(Bits) - 1);
  words.insert(words.begin(), key);
  return words;
}

Values read_generator(const Field &inputs, const Source &source) {
  return generator_of(inputs["key"].bits(u64), inputs["counter"], source);
}

/// The result of an operation that derives a Philox generator.
Values derived_generator(const Field &fields) {
  return generator_of(read_fixed(fields, u64, {}).front(), fields["new_counter"], xla_philox);
}

/// Words from the library at every width, or narrower integers from a recipe.
std::vector<const Probe *> bits_probes(const Source &source, Scalar type) {
  if (type.bits >= 32)
    return Draw{source, Distribution::random, type}.probes();
  const char *framework = source.framework == "xla" ? "XLA" : "JAX";
  return {element_recipe(source, fmt::format("{}: {} bits", framework, type.bits), type)};
}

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

void expect_normal(Answer &answer, const Source &source, const Operands &state,
                   const Array &array) {
  answer.expect_elements(Draw{source, Distribution::normal, array.type}.probes(), state, array);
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

/// Pairs of words as the records of keys.
Values keys_of(const Values &words) {
  Values keys;
  for (std::size_t i = 0; i + 1 < words.size(); i += 2)
    keys.push_back(words[i] | words[i + 1] << 32);
  return keys;
}

/// The key of a JAX operation, in its mode.
struct JaxCall {
  explicit JaxCall(const Field &fields)
      : source(fields["inputs"]["partitionable"].boolean() ? jax_key : jax_legacy),
        key(keys_of(fields["inputs"]["key"].values(u32, 2))) {}

  /// For this many elements or keys.
  [[nodiscard]] Operand state(Bits count) const {
    if (source == jax_key)
      return key;
    return {legacy_probe(), {key, count}};
  }

  Source source;
  Operand key;
};

void jax_seed(Answer &answer, const Field &fields) {
  const std::string statement = fields["inputs"]["x64"].boolean()
                                    ? "clx_jax_key k = clx_make_jax_key(seed);\n"
                                    : recipe("JAX: a seed with jax_enable_x64=False");
  answer.expect(
      function_probe("jax", {{"seed", s64}}, Type(u32, 2), "(uint2)(k.k0, k.k1)", statement),
      {fields["inputs"]["seed"].bits(s64)}, read_fixed(fields, u32, {2}));
}

void jax_fold_in(Answer &answer, const Field &fields) {
  answer.expect(fold_in_probe(), {JaxCall(fields).key, fields["inputs"]["data"].bits(u32)},
                keys_of(read_fixed(fields, u32, {2})));
}

void jax_split(Answer &answer, const Field &fields) {
  const JaxCall call(fields);
  Array keys(fields, std::array{u32});
  if (keys.shape.empty() || keys.shape.back() != 2)
    fields["shape"].reject("must end in 2");
  keys.values = keys_of(keys.values);
  answer.expect_elements({split_probe(call.source)}, {call.state(keys.values.size())}, keys);
}

void jax_bits(Answer &answer, const Field &fields) {
  const JaxCall call(fields);
  const Array array(fields, unsigned_types);
  const Bits count = array.values.size();
  if (call.source == jax_key || array.type.bits >= 32) {
    answer.expect_elements(bits_probes(call.source, array.type), {call.state(count)}, array);
    return;
  }
  const std::string title = fmt::format("JAX: {} bits, not partitionable", array.type.bits);
  answer.expect_elements({element_recipe(jax_key, title, array.type, {{"n", u64}})},
                         {call.key, count}, array);
}

template <const auto &types>
void jax_uniform(Answer &answer, const Field &fields) {
  const JaxCall call(fields);
  const Array array(fields, types);
  expect_uniform(answer, fields, call.source, {call.state(array.values.size())}, array);
}

void jax_normal(Answer &answer, const Field &fields) {
  const JaxCall call(fields);
  const Array array(fields, real_types, "jax");
  expect_normal(answer, call.source, {call.state(array.values.size())}, array);
}

void jax_bernoulli(Answer &answer, const Field &fields) {
  constexpr Scalar boolean{u8.name, "bool", u8.kind, u8.bits};
  const JaxCall call(fields);
  const Array array(fields, std::array{boolean});
  const Scalar real = fields["inputs"]["p_dtype"].dtype(real_types);
  answer.expect_elements({element_recipe(call.source, "JAX: bernoulli", u8, {{"p", real}})},
                         {call.state(array.values.size()), fields["inputs"]["p"].bits(real)},
                         array);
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

Check decode_jax_case(const Field &fields) {
  return decode_with({{"key", jax_seed},
                      {"fold_in", jax_fold_in},
                      {"split", jax_split},
                      {"bits", jax_bits},
                      {"uniform", jax_uniform<real_types>},
                      {"randint", jax_uniform<wide_integer_types>},
                      {"normal", jax_normal},
                      {"bernoulli", jax_bernoulli}},
                     fields);
}

} // namespace clx::conformance::compat
