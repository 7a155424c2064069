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
  explicit Entrant(const Contender &contender)
      : runner_(contender.prepare()), best_{contender.label,
                                            std::numeric_limits<double>::infinity()} {
    runner_.run(1);
    output_ = runner_.output();
    while (std::min(runner_.run(passes_), runner_.run(passes_)) < turn_length)
      passes_ *= 2;
  }

  void take_turn() {
    const std::chrono::duration<double, std::nano> time = runner_.run(passes_);
    best_.ns_per_element = std::min(best_.ns_per_element,
                                    time.count() / static_cast<double>(passes_ * runner_.elements));
  }

  [[nodiscard]] const Bytes &output() const { return output_; }
  [[nodiscard]] const Timing &best() const { return best_; }

private:
  Runner runner_;
  Timing best_;
  Bytes output_;
  std::size_t passes_ = 1;
};

using Side = std::vector<Entrant>;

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

Measurement measure(const Row &row) {
  Side ours(row.ours.begin(), row.ours.end());
  Side peers(row.peers.begin(), row.peers.end());
  const bool agrees = row.witness ? all_agree(ours, {Entrant(*row.witness)}, row.agree)
                                  : all_agree(ours, peers, row.agree);
  const auto end = std::chrono::steady_clock::now() + row_length;
  for (int turn = 0; turn < least_turns || std::chrono::steady_clock::now() < end; ++turn)
    for (Side *side : {&ours, &peers})
      std::ranges::for_each(*side, &Entrant::take_turn);
  return {row.name, fastest(ours), fastest(peers), agrees};
}

} // namespace clx::bench
