// Every draw of XLA, TensorFlow and JAX against the model, from any index of arrays of any size.
#include "checks/compat/answer.hpp"
#include "checks/compat/checks.hpp"
#include "checks/compat/inputs.hpp"

#include <fmt/core.h>

namespace clx::conformance::compat {
namespace {

using reference::Generator;
using reference::Shape;

/// One call. For JAX, the generator's key is the key.
struct Request {
  Generator g;
  Shape shape;
  Bits first;
  reference::Bounds bounds = {};
};

Values state_of(const Source &source, const Request &request) {
  const Generator &g = request.g;
  if (source == jax_legacy)
    return {g.key, reference::element_count(request.shape).value_or(0)};
  Values words{g.key, static_cast<Bits>(g.counter), static_cast<Bits>(g.counter >> 64)};
  words.resize(source.bytes / sizeof(Bits));
  return words;
}

Bits model(const Draw &draw, const Request &request, Bits index) {
  const reference::Element e{request.shape, index, draw.type.bits};
  const bool is_bits = draw.distribution == Distribution::random;
  const bool is_normal = draw.distribution == Distribution::normal;
  const bool is_real = draw.type.is_float();
  const auto &[g, shape, first, bounds] = request;

  if (draw.source.framework == "jax") {
    const reference::JaxKey k{g.key, draw.source == jax_key};
    return is_bits     ? jax_bits(k, e)
           : is_normal ? jax_normal(k, e)
           : is_real   ? jax_uniform(k, e, bounds)
                       : jax_randint(k, e, bounds, draw.type.is_signed());
  }
  if (draw.source == tf_philox && is_real)
    return is_normal ? tf_normal(g, e) : tf_uniform(g, e, bounds);
  return is_bits     ? xla_bits(g, e)
         : is_normal ? xla_normal(g, e)
         : is_real   ? xla_uniform(g, e, bounds)
                     : xla_uniform_int(g, e, bounds);
}

/// The ciphers run backwards, so the first elements can come from words of our choosing: the ends
/// of the range, the tails, and the angles next to each axis.
Request extreme_request(Random &random, const Draw &draw) {
  const int bits = draw.type.bits;
  const Bits key = random.next();
  if (draw.source == jax_key) {
    const Bits word = extreme_word(random, bits);
    const Bits other = random.bits(32);
    const Bits block = bits == 32 ? other << 32 | (other ^ word) : std::rotl(word, 32);
    const Generator g = Generator::starting_with(Generator::Kind::threefry, key, block);
    return {g, {INT64_MAX}, std::rotl(static_cast<Bits>(g.counter), 32)};
  }

  reference::Uint128 block = extreme_block(random, bits);
  if (draw.source == tf_philox && draw.type.is_float()) {
    // TensorFlow reads the low bits, and of a double the high word first.
    const int spare = bits + 1 - draw.type.format().precision;
    for (int filled = 0; filled < 128; filled += bits)
      block = block << bits | std::rotl(extreme_word(random, bits) >> spare, bits - 32);
  }
  return {Generator::starting_with(draw.source.kind(), key, block), {18}, 0};
}

Request ordinary_request(Random &random, const Draw &draw) {
  Request request{any_generator(random, draw.source.kind()), filled_shape(random), 0};
  // JAX defines the legacy mode in this way for fewer than 2^32 - 1 words.
  const Bits most = (Bits{UINT32_MAX} - 1) / (draw.type.bits / 32);
  if (draw.source == jax_legacy && reference::element_count(request.shape) > most)
    request.shape = {most - random.below(3)};
  request.first = index_in(random, request.shape);
  return request;
}

/// One in sixteen is for an index past the end, often of an empty or invalid shape.
Request any_request(Random &random, const Draw &draw) {
  const Bits choice = random.below(16);
  Request request = choice >= 12 && draw.source != jax_legacy ? extreme_request(random, draw)
                                                              : ordinary_request(random, draw);
  if (choice == 0) {
    request.shape = any_shape(random);
    request.first = near_a_carry(random) | Bits{1} << 63;
  }
  request.bounds = any_bounds(random, draw.type);
  return request;
}

/// The inputs of a draw's probe, column by column.
std::vector<Values> columns_of(const Draw &draw, const std::vector<Request> &requests) {
  std::vector<Values> columns(draw.probe(1)->inputs.size());
  for (const Request &request : requests) {
    std::vector<Values> row{{request.first}, state_of(draw.source, request)};
    if (draw.source.framework == "xla")
      row.push_back(record_of(host_shape(request.shape)));
    row.insert(row.end(), {{request.bounds.low}, {request.bounds.high}});
    for (std::size_t i = 0; i < columns.size(); ++i)
      columns[i].insert(columns[i].end(), row[i].begin(), row[i].end());
  }
  return columns;
}

void compare_draws(Trial &trial, const Draw &draw, const Probe *probe,
                   const std::vector<Request> &requests) {
  const std::size_t width = probe->outputs.front().type.lanes;
  Values expected;
  std::vector<bool> is_past_the_end;
  for (const Request &request : requests) {
    const Bits count = reference::element_count(request.shape).value_or(0);
    for (Bits lane = 0; lane < width; ++lane) {
      is_past_the_end.push_back(request.first >= count || request.first + lane >= count);
      expected.push_back(is_past_the_end.back() ? 0 : model(draw, request, request.first + lane));
    }
  }

  const std::vector<Values> columns = columns_of(draw, requests);
  trial.compare(probe, {columns.begin(), columns.end()}, {expected}, [&](const Difference &d) {
    if (is_past_the_end[d.index] || draw.distribution != Distribution::normal)
      return bool{is_past_the_end[d.index]};
    const Bits ulps = ulps_between(draw.type, d.expected, d.actual);
    trial.measure("ulp", {static_cast<double>(ulps), to_string(draw.type, d.expected)});
    return ulps <= own_ulps(draw.source.framework, draw.type);
  });
}

constexpr std::size_t requests_per_chunk = 256;

/// With any bounds, unless some are given.
Check draw_check(const Draw &draw, const Probe *probe, std::string_view kind, std::size_t chunks,
                 std::optional<reference::Bounds> bounds = {}) {
  const auto run = [=](Trial &trial) {
    std::vector<Request> requests{ordinary_request(trial.random(), draw)};
    requests.front().bounds = any_bounds(trial.random(), draw.type);
    while (requests.size() < requests_per_chunk) {
      // A plain kernel has one set of arguments for all its work-items.
      Request request =
          probe->work_group != 0 ? requests.front() : any_request(trial.random(), draw);
      if (probe->work_group != 0)
        request.first = index_in(trial.random(), request.shape);
      requests.push_back(std::move(request));
    }
    for (Request &request : requests)
      request.bounds = bounds.value_or(request.bounds);
    compare_draws(trial, draw, probe, requests);
  };
  return {fmt::format("{}/{}/{}/{}", draw.source.framework, draw.function(),
                      probe->outputs.front().type.name, kind),
          {probe},
          run,
          chunks};
}

/// Takes the host's structs by value, and lets the runtime vectorise across work-items.
const Probe *plain_kernel(const Draw &draw) {
  Probe probe = *draw.probe(1);
  probe.work_group = 64;
  probe.arguments.assign(probe.inputs.begin() + 1, probe.inputs.end());
  probe.inputs.erase(probe.inputs.begin() + 1, probe.inputs.end());
  return intern(probe);
}

/// The model leaves a normal a few ulp, yet every device must give the same bits. These are digests
/// of the first release's.
struct Pinned {
  Draw draw;
  Bits digest;
};

constexpr Pinned pinned_normals[] = {
    {{xla_philox, Distribution::normal, f32}, 0x8a22c0175e7bba7a},
    {{xla_philox, Distribution::normal, f64}, 0xc73454b77f7bf482},
    {{tf_philox, Distribution::normal, f32}, 0xc2287c5dceb180c2},
    {{tf_philox, Distribution::normal, f64}, 0x195f765d6acd871e},
    {{jax_key, Distribution::normal, f32}, 0x6b4fb7a89ca8eff5},
    {{jax_key, Distribution::normal, f64}, 0x15a9cba13c203ec4},
};

Check pinned_check(const Pinned &pinned, std::size_t width) {
  const Draw &draw = pinned.draw;
  const auto run = [=](Trial &trial) {
    Random random(0);
    std::vector<Request> requests;
    while (requests.size() < 8 * requests_per_chunk)
      requests.push_back(extreme_request(random, draw));
    const std::vector<Values> columns = columns_of(draw, requests);
    const Values values = trial.run(draw.probe(width), {columns.begin(), columns.end()}).front();
    Bits digest = 0;
    for (std::size_t i = 0; i < values.size(); i += width)
      digest = Random(digest, {}, values[i]).next();
    trial.expect(digest == pinned.digest, [&] {
      return fmt::format(
          "{}\n  the values are not the released bits: their digest is {:#x}, not {:#x}",
          draw.probe(width)->body, digest, pinned.digest);
    });
  };
  return {fmt::format("{}/{}/{}/pinned", draw.source.framework, draw.function(),
                      Type(draw.type, width).name),
          {draw.probe(width)},
          run};
}

std::vector<Draw> draws_of(const Source &source) {
  std::vector<Draw> draws;
  for (const Scalar type : {u32, u64})
    if (source != tf_philox)
      draws.push_back({source, Distribution::random, type});
  for (const Scalar type : {s32, u32, s64, u64, f32, f64})
    draws.push_back({source, Distribution::uniform, type});
  for (const Scalar type : real_types)
    draws.push_back({source, Distribution::normal, type});
  return draws;
}

} // namespace

Check bounded_check(const Draw &draw, std::size_t width, reference::Bounds bounds) {
  return draw_check(draw, draw.probe(width), draw.source.name, 1, bounds);
}

void add_draw_checks(Checks &checks, std::size_t chunks) {
  for (const Source &source : {xla_philox, xla_threefry, tf_philox, jax_key, jax_legacy})
    for (const Draw &draw : draws_of(source))
      for (const Probe *probe : draw.probes())
        checks.push_back(draw_check(draw, probe, source.name, chunks));

  for (const Draw &draw :
       {Draw{xla_threefry, Distribution::random, u32}, Draw{tf_philox, Distribution::uniform, f32},
        Draw{jax_legacy, Distribution::normal, f32}})
    checks.push_back(draw_check(draw, plain_kernel(draw), "plain-kernel", 8 * chunks));

  for (const Pinned &pinned : pinned_normals)
    for (const std::size_t width : widths)
      checks.push_back(pinned_check(pinned, width));
}

void add_checks(Checks &checks, Level level) {
  const std::size_t chunks = level == Level::quick ? 1 : 100;
  add_state_checks(checks, chunks);
  add_draw_checks(checks, chunks);
  add_curand_checks(checks, chunks);
}

} // namespace clx::conformance::compat
