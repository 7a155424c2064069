// The `random` family of case files: consecutive elements of one distribution.
#include "checks/random/checks.hpp"
#include "checks/random/draw.hpp"

namespace clx::conformance::random {
namespace {

Bits read_argument(const Field &field, const Parameter &parameter) {
  const Scalar type = parameter.type;
  const Bits bits = field.bits(type);
  if (parameter.must_be_finite && type.is_float() && !type.format().is_finite(bits))
    field.reject("must be finite");
  return bits;
}

Request read_request(const Field &inputs, const Source &source, const Distribution &distribution) {
  Request request{};
  if (source.is_stream()) {
    request = {stream_generator(inputs["seed"].bits(u64), inputs["id"].bits(u64)),
               inputs["position"].bits(u64)};
  } else {
    Values counter = inputs["counter"].values(u64, source.kind == Generator::Kind::philox ? 2 : 1);
    counter.resize(2);
    request = {{source.kind, inputs["key"].bits(u64), Uint128{counter[1]} << 64 | counter[0]},
               inputs["first"].bits(u64)};
  }

  for (const Parameter &parameter : distribution.parameters)
    request.arguments.push_back(read_argument(inputs[parameter.name], parameter));
  return request;
}

/// Covers the elements with vectors of one width.
void compare_elements(Trial &trial, const Draw &draw, Request request, const Values &elements) {
  const Distribution &distribution = draw.distribution;
  const bool is_stream = draw.source.is_stream();
  // A stream drops the rest of a group of elements that it only begins.
  const std::size_t step =
      is_stream
          ? static_cast<std::size_t>(distribution.position_after(draw.width)) / distribution.words
          : draw.width;
  Requests requests;
  Values expected;
  for (std::size_t first = 0; first < elements.size(); first += step) {
    requests.push_back(request);
    request.start += step * (is_stream ? distribution.words : 1);
    std::copy_n(&elements[first], std::min(draw.width, elements.size() - first),
                std::back_inserter(expected));
  }
  draw.compare(trial, requests, expected);
}

} // namespace

Check decode_draw_case(const Field &fields) {
  const Distribution &distribution = fields["op"].row_of(distributions());
  const Field inputs = fields["inputs"];
  static constexpr std::array case_sources{philox, threefry, stream};
  const Source &source = inputs["generator"].row_of(case_sources);
  const Request request = read_request(inputs, source, distribution);

  const Values elements = fields["output"].values(distribution.type);
  if (elements.empty())
    fields["output"].reject("is empty");
  const Uint128 end =
      source.is_stream()
          ? distribution.position_after(distribution.first_from(request.start) + elements.size())
          : Uint128{request.start} + elements.size();
  if (end > Uint128{1} << 64)
    fields["output"].reject("runs past an index or position of 2^64");

  Check check;
  for (const std::size_t width : widths)
    check.probes.push_back(Draw{distribution, width, source}.probe());
  check.run = [=, &distribution](Trial &trial) {
    for (const std::size_t width : widths)
      compare_elements(trial, {distribution, width, source}, request, elements);
  };
  return check;
}

} // namespace clx::conformance::random
