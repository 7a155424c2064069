#include "checks/compat/answer.hpp"

#include "checks/compat/recipes.hpp"

#include <fmt/format.h>

namespace clx::conformance::compat {
namespace {

std::vector<Values> evaluate_all(Trial &trial, const Operands &operands) {
  std::vector<Values> values;
  values.reserve(operands.size());
  for (const Operand &operand : operands)
    values.push_back(operand.evaluate(trial));
  return values;
}

void append_probes(std::vector<const Probe *> &probes, const Operands &operands) {
  for (const Operand &operand : operands)
    probes.insert(probes.end(), operand.probes.begin(), operand.probes.end());
}

/// Draws from each of the leading indices, and from there on tiles the array. The last draw runs
/// past the end, and only its lanes before the end count.
void compare_elements(Trial &trial, const Probe *probe, Columns inputs, const Array &array) {
  constexpr std::size_t leading = 64;
  const std::size_t width = probe->outputs.front().type.lanes;
  const std::span<const Bits> values = array.values;
  Values firsts;
  Values expected;
  for (std::size_t first = 0; expected.size() == firsts.size() * width;
       first += first < leading ? 1 : width) {
    firsts.push_back(first);
    const auto lanes = values.subspan(first, std::min(width, values.size() - first));
    expected.insert(expected.end(), lanes.begin(), lanes.end());
  }

  inputs.insert(inputs.begin(), firsts);
  trial.compare(probe, inputs, {expected}, [&](const Difference &difference) {
    if (array.ulps == 0)
      return false;
    const Bits ulps = ulps_between(array.type, difference.expected, difference.actual);
    trial.measure("ulp", {static_cast<double>(ulps), to_string(array.type, difference.expected)});
    return ulps <= array.ulps;
  });
}

} // namespace

Operand::Operand(Values constant)
    : evaluate([values = std::move(constant)](Trial &) { return values; }) {}

Operand::Operand(const Probe *probe, const Operands &operands)
    : probes{probe}, evaluate([=](Trial &trial) {
        const std::vector<Values> inputs = evaluate_all(trial, operands);
        return trial.run(probe, {inputs.begin(), inputs.end()}).front();
      }) {
  append_probes(probes, operands);
}

Bits read_match(const Field &fields, Scalar type, std::string_view normals_of) {
  if (fields["match"].one_of({"exact", "approx"}) == 0)
    return 0;
  if (normals_of.empty())
    fields["match"].reject("only normals can be approx");
  return case_ulps(normals_of, type);
}

Array::Array(const Field &fields, std::span<const Scalar> types, std::string_view normals_of)
    : type(fields["dtype"].dtype(types)), ulps(read_match(fields, type, normals_of)) {
  for (const Field &extent : fields["shape"].items())
    shape.push_back(extent.integer(0, INT64_MAX));
  const std::optional<Bits> count = reference::element_count(shape);
  if (!count)
    fields["shape"].reject("has 2^63 elements or more");
  values = fields["output"].values(type, count);
}

Values read_fixed(const Field &fields, Scalar type, const reference::Shape &shape) {
  Array array(fields, std::array{type});
  if (array.shape != shape)
    fields["shape"].reject(fmt::format("must be [{}]", fmt::join(shape, ", ")));
  return std::move(array.values);
}

void Answer::add(const std::vector<const Probe *> &probes, const Operands &operands,
                 Comparison compare) {
  probes_.insert(probes_.end(), probes.begin(), probes.end());
  append_probes(probes_, operands);
  steps_.emplace_back([operands, compare = std::move(compare)](Trial &trial) {
    const std::vector<Values> inputs = evaluate_all(trial, operands);
    compare(trial, {inputs.begin(), inputs.end()});
  });
}

void Answer::expect(const Probe *probe, const Operands &operands, Values expected) {
  add({probe}, operands,
      [probe, expected = std::move(expected)](Trial &trial, const Columns &inputs) {
        trial.compare(probe, inputs, {expected});
      });
}

void Answer::expect_elements(const std::vector<const Probe *> &probes, const Operands &operands,
                             const Array &array) {
  add(probes, operands, [probes, array](Trial &trial, const Columns &inputs) {
    for (const Probe *probe : probes)
      compare_elements(trial, probe, inputs, array);
    // All that an empty array asks is that the draws above came back.
    if (array.values.empty())
      trial.expect(true, [] { return std::string(); });
  });
}

Check Answer::check() const {
  return {{}, probes_, [steps = steps_](Trial &trial) {
            for (const auto &step : steps)
              step(trial);
          }};
}

const Probe *element_recipe(const Source &source, std::string_view title, Scalar type,
                            const std::vector<Variable> &extra) {
  std::vector<Variable> inputs = source.parameters();
  inputs.insert(inputs.begin(), {"e", u64});
  inputs.insert(inputs.end(), extra.begin(), extra.end());
  const bool in_double = std::ranges::any_of(extra, [](auto &v) { return v.type.element == f64; });
  return function_probe(source.framework, std::move(inputs), type, "x",
                        recipe(title, in_double ? f64 : f32));
}

Operands with_bounds(Operands operands, const Field &inputs, Scalar type) {
  for (const std::string_view bound : {"minval", "maxval"})
    operands.emplace_back(inputs[bound].bits(type));
  return operands;
}

void expect_uniform(Answer &answer, const Field &fields, const Source &source,
                    const Operands &state, Array array) {
  const Scalar type = array.type;
  const Operands operands = with_bounds(state, fields["inputs"], type);
  answer.expect_elements(Draw{source, Distribution::uniform, type}.probes(), operands, array);

  if (const std::optional<Field> unfused =
          type.is_float() ? fields.find("output_unfused") : std::nullopt) {
    array.values = unfused->values(type, array.values.size());
    const char *title =
        source.framework == "jax" ? "JAX: uniform without FMA" : "XLA: uniform without FMA";
    answer.expect_elements({element_recipe(source, title, type, {{"low", type}, {"high", type}})},
                           operands, array);
  }
}

Operand xla_shape(const reference::Shape &shape) {
  Values dims = shape;
  dims.resize(std::max(usual_capacity, std::bit_ceil(shape.size())));
  return {shape_probe(dims.size()), {Bits{shape.size()}, dims}};
}

} // namespace clx::conformance::compat
