// Notices a kernel that does not end. Nothing can stop one, so the caller reports it and exits.
#pragma once

#include "device.hpp"

#include <ctime>
#include <functional>
#include <thread>

namespace clx::device {

/// While it lives, this thread waits for work that may never end. There is one at a time: a thread
/// that waits for its turn on the device is not watched.
class Watched {
public:
  /// `has_begun` is called on the watchdog's thread. It is false while a runtime may be compiling.
  explicit Watched(std::function<bool()> has_begun = [] { return true; });
  Watched(const Watched &) = delete;
  Watched &operator=(const Watched &) = delete;
  ~Watched();
};

struct Hang {
  std::thread::id thread;
  std::string message;
};

inline constexpr std::chrono::seconds default_time_limit{60};

/// The default, or more for an interpreter.
std::chrono::seconds time_limit_for(const Description &device);

class Watchdog {
public:
  /// For one launch. The time in which the runtime compiles for it has a longer limit of its own.
  explicit Watchdog(std::chrono::seconds limit) : limit_(limit) {}

  /// Call it several times a second.
  std::optional<Hang> poll();

private:
  using Clock = std::chrono::steady_clock;

  std::chrono::seconds limit_;
  Clock::time_point last_look_ = Clock::now();
  std::clock_t last_cpu_time_ = std::clock();
  std::uint64_t work_number_ = 0;
  Clock::duration running_{};
  Clock::duration compiling_{};
};

} // namespace clx::device
