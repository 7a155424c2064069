// The `jax_random` family of cases.
#include "checks/compat/checks.hpp"
#include "checks/compat/operations.hpp"
#include "checks/compat/recipes.hpp"

#include <fmt/core.h>

namespace clx::conformance::compat {
namespace {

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
