#include "checks/random/draw.hpp"

#include "checks/random/checks.hpp"

#include <clx/host.h>
#include <fmt/core.h>

namespace clx::conformance::random {

static_assert(sizeof(clx_stream) <= 64);

Type Source::type() const {
  if (is_stream())
    return Type::record("clx_stream", sizeof(clx_stream), u64);
  return kind == Generator::Kind::philox ? Type::record("clx_philox", sizeof(clx_philox), u64)
                                         : Type::record("clx_threefry", sizeof(clx_threefry), u64);
}

void append_state(Values &states, const Source &source, const Request &request) {
  const Bits key = request.generator.key;
  const auto low = static_cast<Bits>(request.generator.counter);
  const auto high = static_cast<Bits>(request.generator.counter >> 64);
  if (source.is_stream())
    append_struct(states, clx_make_stream(key, high, request.start));
  else if (source.kind == Generator::Kind::philox)
    append_struct(states, clx_make_philox(key, low, high));
  else
    append_struct(states, clx_make_threefry(key, low));
}

std::string Draw::check_name(std::string_view inputs) const {
  return fmt::format("random/clx_{}/{}/{}-{}",
                     distribution.name.substr(0, distribution.name.rfind('_')),
                     Type(distribution.type, width).name, source.name, inputs);
}

std::string Draw::call(std::string_view source_arguments) const {
  std::string text = fmt::format("clx_{}{}({}", distribution.name,
                                 width == 1 ? "" : std::to_string(width), source_arguments);
  for (const Parameter &parameter : distribution.parameters)
    text += fmt::format(", {}", parameter.name);
  return text + ')';
}

const Probe *Draw::probe() const {
  Probe probe{.header = header,
              .inputs = {{source.is_stream() ? "before" : "g", source.type()}},
              .outputs = {{"value", Type(distribution.type, width)}},
              .body = {},
              .generic_pointers = source.space == "generic"};
  if (source.is_stream()) {
    // The generic pointer leads to global memory, which a private one cannot.
    const std::string_view pointer = probe.generic_pointers ? "after" : "&after";
    probe.outputs.push_back({"position", u64});
    probe.outputs.push_back({"after", source.type(), probe.generic_pointers ? 1U : 0U});
    probe.body = fmt::format("{} clx_stream *s = {}; *s = before; value = {}; "
                             "position = clx_position(*s);",
                             source.space, pointer, call("s"));
  } else {
    probe.inputs.push_back({"first", u64});
    probe.body = fmt::format("value = {};", call("g, first"));
  }
  for (const Parameter &parameter : distribution.parameters)
    probe.inputs.push_back({std::string(parameter.name), parameter.type});
  return intern(probe);
}

std::vector<Values> Draw::inputs(const Requests &requests) const {
  std::vector<Values> columns(1);
  for (const Request &request : requests)
    append_state(columns.front(), source, request);
  const auto add = [&](auto field) {
    std::ranges::transform(requests, std::back_inserter(columns.emplace_back()), field);
  };
  if (!source.is_stream())
    add(&Request::start);
  for (std::size_t i = 0; i < distribution.parameters.size(); ++i)
    add([i](const Request &request) { return request.arguments.at(i); });
  return columns;
}

Bits Draw::append_expected(Values &values, const Request &request) const {
  const Uint128 first = source.is_stream() ? distribution.first_from(request.start) : request.start;
  for (std::size_t lane = 0; lane < width; ++lane)
    values.push_back(distribution.element(request.generator, first + lane, request.arguments));
  return static_cast<Bits>(distribution.position_after(first + width));
}

Tolerance Draw::tolerance(const Conditions &conditions, Bits ulps) const {
  const Scalar type = distribution.type;
  if (!type.is_float())
    return {};
  // A half is computed in float, where it is never subnormal.
  const bool flushes =
      distribution.may_flush && type != f16 &&
      (conditions.flush_subnormals || (type == f32 && !conditions.float_subnormals));
  return [=, format = type.format()](const Difference &difference) {
    const Bits expected = difference.expected;
    const Bits actual = difference.actual;
    // A device may flush a value that would have rounded up to the least normal one.
    const bool is_flushed = flushes && format.abs(expected) <= format.least_normal() &&
                            format.abs(actual) < format.least_normal();
    const bool is_near = ulps != 0 && format.is_finite(expected) && format.is_finite(actual) &&
                         ulps_between(type, expected, actual) <= ulps;
    return difference.output == 0 && (is_flushed || is_near);
  };
}

Values Draw::run(Trial &trial, const Requests &requests) const {
  return std::move(trial.run(probe(), columns_of(inputs(requests))).front());
}

void Draw::compare(Trial &trial, const Requests &requests) const {
  std::vector<Values> expected(2);
  for (const Request &request : requests)
    expected[1].push_back(append_expected(expected[0], request));
  expected.resize(source.is_stream() ? 2 : 1);
  trial.compare(probe(), columns_of(inputs(requests)), columns_of(expected),
                tolerance(trial.conditions(), distribution.ulps));
}

void Draw::compare(Trial &trial, const Requests &requests, const Values &expected) const {
  trial.compare(probe(), columns_of(inputs(requests)), {expected},
                tolerance(trial.conditions(), 0));
}

} // namespace clx::conformance::random
