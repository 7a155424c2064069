// Kernels as users write them: the source is an argument and the index is the work-item's. A
// runtime may vectorise these across work-items, differently for each size of work-group.
#include "checks/random/checks.hpp"
#include "checks/random/requests.hpp"

#include <fmt/core.h>

namespace clx::conformance::random {
namespace {

/// Fills one array for each draw. All are scalar, and at most one is a uniform.
struct Fill {
  std::vector<Draw> draws;
  std::size_t work_group;

  [[nodiscard]] const Probe *probe() const {
    const Source &source = draws.front().source;
    const Scalar real = draws.back().distribution.type;
    Probe probe{.header = header,
                .inputs = {{"unused", u8}},
                .outputs = {},
                .body = source.is_stream() ? "clx_stream s = clx_make_stream(g.key, "
                                             "get_global_id(0), first);"
                                           : "",
                .work_group = work_group,
                .exact_work_group = true,
                .arguments = {{"g", (source.is_stream() ? philox : source).type()},
                              {"first", u64},
                              {"low", real},
                              {"high", real}}};
    for (const Draw &draw : draws) {
      probe.outputs.push_back({std::string(draw.distribution.name), draw.distribution.type});
      probe.body +=
          fmt::format("{} = {};", draw.distribution.name,
                      draw.call(source.is_stream() ? "&s" : "g, first + get_global_id(0)"));
    }
    return intern(probe);
  }

  void compare(Trial &trial, std::size_t items) const {
    const Source &source = draws.front().source;
    const reference::FloatFormat format = draws.back().distribution.type.format();
    Request shared = random_generator(source, trial.random());
    shared.start = (Bits{1} << 32) - 1 - trial.random().below(items);
    shared.arguments = {format.from_double(-0.1), format.from_double(0.7)};

    std::vector<Values> expected(draws.size());
    for (Bits item = 0; item < items; ++item) {
      Request own = shared;
      if (source.is_stream())
        own.generator = stream_generator(shared.generator.key, item);
      else
        own.start += item;
      for (std::size_t i = 0; i < draws.size(); ++i)
        if (const Bits next = draws[i].append_expected(expected[i], own); source.is_stream())
          own.start = next;
    }

    std::vector<Values> inputs{
        Values(items), {}, {shared.start}, {shared.arguments[0]}, {shared.arguments[1]}};
    append_state(inputs[1], source.is_stream() ? philox : source, shared);
    trial.compare(probe(), columns_of(inputs), columns_of(expected));
  }
};

void add_fill(Checks &checks, const Source &source, Scalar real, std::size_t work_group) {
  Fill fill{{}, work_group};
  for (const std::string &name : {std::string("random_uint"), fmt::format("uniform_{}", real.name),
                                  fmt::format("normal_{}", real.name)})
    fill.draws.push_back({distribution_named(name), 1, source});
  checks.push_back(
      {fmt::format("random/launches/{}/{}-in-groups-of-{}", real.name, source.name, work_group),
       {fill.probe()},
       [=](Trial &trial) {
         for (const std::size_t items : {1, 67, 600})
           fill.compare(trial, items);
       }});
}

} // namespace

void add_launch_checks(Checks &checks) {
  for (const std::size_t work_group : {1, 7, 256})
    add_fill(checks, philox, f32, work_group);
  add_fill(checks, philox, f64, 64);
  add_fill(checks, threefry, f32, 64);
  add_fill(checks, stream, f32, 64);
}

} // namespace clx::conformance::random
