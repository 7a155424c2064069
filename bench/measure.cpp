#include "measure.hpp"

#include <algorithm>
#include <limits>

namespace clx::bench {
namespace {

// Other work on the machine only ever adds time, so the best of many short turns is the steadiest
// figure. A turn is still long beside the microseconds that a launch adds.
constexpr std::chrono::microseconds turn_length{500};
constexpr std::chrono::milliseconds row_length{400};
constexpr int least_turns = 20;

class Entrant {
public:
  Entrant(const Contender &contender, const Herald &herald)
      : contender_(&contender), herald_(&herald),
        runner_(contender.prepare()), best_{contender.label,
                                            std::numeric_limits<double>::infinity()} {
    run();
    output_ = runner_.output();
    while (std::min(run(), run()) < turn_length)
      passes_ *= 2;
  }

  void take_turn() {
    const std::chrono::duration<double, std::nano> time = run();
    best_.ns_per_element = std::min(best_.ns_per_element,
                                    time.count() / static_cast<double>(passes_ * runner_.elements));
  }

  [[nodiscard]] const Bytes &output() const { return output_; }
  [[nodiscard]] const Timing &best() const { return best_; }

private:
  std::chrono::nanoseconds run() {
    (*herald_)(*contender_);
    return runner_.run(passes_);
  }

  const Contender *contender_;
  const Herald *herald_;
  Runner runner_;
  Timing best_;
  Bytes output_;
  std::size_t passes_ = 1;
};

using Side = std::vector<Entrant>;

Side enter(const std::vector<Contender> &contenders, const Herald &herald) {
  Side side;
  for (const Contender &contender : contenders)
    side.emplace_back(contender, herald);
  return side;
}

Timing fastest(const Side &side) {
  return std::ranges::min_element(side, {},
                                  [](const Entrant &e) { return e.best().ns_per_element; })
      ->best();
}

bool all_agree(const Side &ours, const Side &others, const Agreement &agree) {
  return std::ranges::all_of(ours, [&](const Entrant &a) {
    return std::ranges::all_of(others,
                               [&](const Entrant &b) { return agree(a.output(), b.output()); });
  });
}

} // namespace

Measurement measure(const Row &row, const Herald &herald) {
  Side ours = enter(row.ours, herald);
  Side peers = enter(row.peers, herald);
  const bool agrees = row.witness ? all_agree(ours, {Entrant(*row.witness, herald)}, row.agree)
                                  : all_agree(ours, peers, row.agree);
  const auto end = std::chrono::steady_clock::now() + row_length;
  for (int turn = 0; turn < least_turns || std::chrono::steady_clock::now() < end; ++turn)
    for (Side *side : {&ours, &peers})
      std::ranges::for_each(*side, &Entrant::take_turn);
  return {row.name, fastest(ours), fastest(peers), agrees};
}

} // namespace clx::bench
