#include "device/watchdog.hpp"
#include "support.hpp"

namespace clx::device {
namespace {

using namespace std::chrono_literals;

/// Polls for two seconds without rest, as busy as a compiler.
bool fires(
    Watchdog &watchdog, const std::function<void()> &meanwhile = [] {}) {
  for (const auto end = std::chrono::steady_clock::now() + 2s;
       std::chrono::steady_clock::now() < end;) {
    meanwhile();
    if (watchdog.poll())
      return true;
  }
  return false;
}

TEST(Watchdog, CountsOnlyTheTimeInWhichOneLaunchRuns) {
  Watchdog watchdog(1s);
  std::optional<Watched> launch;
  EXPECT_FALSE(fires(watchdog, [&] { launch.emplace(); }));

  bool has_begun = false;
  launch.emplace([&] { return has_begun; });
  EXPECT_FALSE(fires(watchdog));
  has_begun = true;
  EXPECT_TRUE(fires(watchdog) || fires(watchdog));
}

} // namespace
} // namespace clx::device
