// The structs that clx_make_* and clx_advance give on a device, against host.h and their layouts.
#include "checks/random/checks.hpp"
#include "checks/random/requests.hpp"

#include <clx/host.h>
#include <fmt/format.h>

namespace clx::conformance::random {
namespace {

constexpr std::size_t structs_per_chunk = 256;

struct Constructor {
  std::string_view function;
  Source source;
  std::string_view call; ///< On the arguments a, b, c and d.
  Values (*on_host)(Bits a, Bits b, Bits c, Bits d);
  /// The leading fields. Any others are 0.
  Values (*fields)(Bits a, Bits b, Bits c, Bits d);
};

template <typename Struct>
Values words_of(const Struct &object) {
  Values words;
  append_struct(words, object);
  return words;
}

Values first_three(Bits a, Bits b, Bits c, Bits) { return {a, b, c}; }

constexpr Constructor constructors[] = {
    {"clx_make_philox", philox, "clx_make_philox(a, b, c)",
     [](Bits a, Bits b, Bits c, Bits) { return words_of(clx_make_philox(a, b, c)); }, first_three},
    {"clx_make_threefry", threefry, "clx_make_threefry(a, b)",
     [](Bits a, Bits b, Bits, Bits) { return words_of(clx_make_threefry(a, b)); }, first_three},
    {"clx_make_stream", stream, "clx_make_stream(a, b, c)",
     [](Bits a, Bits b, Bits c, Bits) { return words_of(clx_make_stream(a, b, c)); }, first_three},
    {"clx_position", stream, "clx_make_stream(a, b, clx_position(clx_make_stream(d, d, c)))",
     [](Bits a, Bits b, Bits c, Bits d) {
       return words_of(clx_make_stream(a, b, clx_position(clx_make_stream(d, d, c))));
     },
     first_three},
    {"clx_advance", philox, "clx_advance(clx_make_philox(a, b, c), d)",
     [](Bits a, Bits b, Bits c, Bits d) {
       return words_of(clx_advance_philox(clx_make_philox(a, b, c), d));
     },
     [](Bits a, Bits b, Bits c, Bits d) {
       const Uint128 counter = (Uint128{c} << 64 | b) + d;
       return Values{a, static_cast<Bits>(counter), static_cast<Bits>(counter >> 64)};
     }},
    {"clx_advance", threefry, "clx_advance(clx_make_threefry(a, b), d)",
     [](Bits a, Bits b, Bits, Bits d) {
       return words_of(clx_advance_threefry(clx_make_threefry(a, b), d));
     },
     [](Bits a, Bits b, Bits, Bits d) {
       return Values{a, b + d};
     }},
};

void compare_structs(Trial &trial, const Constructor &constructor, const Probe *probe) {
  Random &random = trial.random();
  std::vector<Values> inputs(4);
  Values expected;
  for (std::size_t item = 0; item < structs_per_chunk; ++item) {
    const Bits a = random.next();
    const Bits b = hard_word(64, random);
    const Bits c = item % 2 == 0 ? hard_word(64, random) : ~Bits{0};
    // b + d falls just short of 2^64, on it, just beyond it, or anywhere.
    const Bits d = item / 2 % 4 == 3 ? hard_word(64, random) : ~b + item / 2 % 4;
    for (std::size_t i = 0; const Bits argument : {a, b, c, d})
      inputs[i++].push_back(argument);

    Values fields = constructor.fields(a, b, c, d);
    fields.resize(probe->outputs.front().count());
    const Values on_host = constructor.on_host(a, b, c, d);
    trial.expect(on_host == fields, [&] {
      return fmt::format("{} in host.h, for {:#x}, {:#x}, {:#x}, {:#x}: expected {:#x}, got {:#x}",
                         constructor.call, a, b, c, d, fmt::join(fields, " "),
                         fmt::join(on_host, " "));
    });
    expected.insert(expected.end(), fields.begin(), fields.end());
  }
  trial.compare(probe, columns_of(inputs), {expected});
}

} // namespace

void add_constructor_checks(Checks &checks, Level level) {
  for (const Constructor &constructor : constructors) {
    const Type type = constructor.source.type();
    const Probe *probe = intern({.header = header,
                                 .inputs = {{"a", u64}, {"b", u64}, {"c", u64}, {"d", u64}},
                                 .outputs = {{"made", type}},
                                 .body = fmt::format("made = {};", constructor.call)});
    checks.push_back({fmt::format("random/{}/{}/host-and-device", constructor.function, type.name),
                      {probe},
                      [=](Trial &trial) { compare_structs(trial, constructor, probe); },
                      chunks_at(level)});
  }
}

} // namespace clx::conformance::random
