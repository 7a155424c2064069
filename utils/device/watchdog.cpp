#include "watchdog.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <utility>

namespace clx::device {
namespace {

using namespace std::chrono_literals;

struct Work {
  std::mutex mutex;
  std::uint64_t number = 0;
  std::thread::id thread;
  std::function<bool()> has_begun; ///< Empty between two pieces of work.
} work;

} // namespace

Watched::Watched(std::function<bool()> has_begun) {
  const std::scoped_lock lock(work.mutex);
  ++work.number;
  work.thread = std::this_thread::get_id();
  work.has_begun = std::move(has_begun);
}

Watched::~Watched() {
  const std::scoped_lock lock(work.mutex);
  work.has_begun = nullptr;
}

std::chrono::seconds time_limit_for(const Description &device) {
  return device.platform == "Oclgrind" ? 1h : default_time_limit;
}

std::optional<Hang> Watchdog::poll() {
  const Clock::time_point now = Clock::now();
  if (now - last_look_ < 500ms)
    return {};
  // A longer gap means that the program was suspended.
  const auto step = std::min<Clock::duration>(now - std::exchange(last_look_, now), 1s);
  // A process that uses next to no processor time is not compiling, whatever the runtime says.
  const std::clock_t cpu_time = std::clock();
  const bool is_idle = cpu_time - std::exchange(last_cpu_time_, cpu_time) < CLOCKS_PER_SEC / 100;

  const std::scoped_lock lock(work.mutex);
  if (!work.has_begun || std::exchange(work_number_, work.number) != work.number) {
    running_ = compiling_ = {};
    return {};
  }
  (is_idle || work.has_begun() ? running_ : compiling_) += step;

  const std::chrono::seconds compile_limit = 10 * std::max(limit_, default_time_limit);
  if (running_ < limit_ && compiling_ < compile_limit)
    return {};
  return Hang{
      work.thread,
      running_ >= limit_
          ? fmt::format("a launch hangs: it did not end within {} s (see --timeout)",
                        limit_.count())
          : fmt::format("a launch hangs: it did not begin within {} s", compile_limit.count())};
}

} // namespace clx::device
