// What a run found.
#pragma once

#include "app/options.hpp"

namespace clx::conformance {

enum class Status { passed, failed, skipped, unfinished };
inline constexpr std::array<std::string_view, 4> status_names{"passed", "failed", "skipped",
                                                              "unfinished"};

struct Result {
  std::string name;
  std::string origin = {};
  std::string skip_reason = {};
  std::size_t chunks = 0; ///< In this shard.
  std::size_t chunks_done = 0;
  Tally tally = {}; ///< With the messages of the first chunk that failed.
  std::size_t failed_chunk = 0;
  std::string repeat = {}; ///< The command that shows the failure again.
  double seconds = 0;
  std::string flaw = {}; ///< Of the device's arithmetic, if that is why the check failed.

  [[nodiscard]] Status status() const {
    if (tally.wrong != 0)
      return Status::failed;
    if (!skip_reason.empty())
      return Status::skipped;
    return chunks_done == chunks ? Status::passed : Status::unfinished;
  }
};

struct Results {
  Options options;
  device::Description device;
  std::string library;
  std::vector<std::string> library_files = {}; ///< It, and the framework layers that followed it.
  std::vector<Result> checks = {};
  std::string stop_reason = {};          ///< Why the run ended early, if it did.
  std::vector<std::string> in_hand = {}; ///< The checks that a signal or a crash cut short.
  double seconds = 0;

  /// The first reason given is kept.
  void stop(const std::string &reason) {
    if (stop_reason.empty())
      stop_reason = reason;
  }

  [[nodiscard]] std::size_t count(Status status) const {
    return static_cast<std::size_t>(
        std::count_if(checks.begin(), checks.end(),
                      [=](const Result &check) { return check.status() == status; }));
  }

  [[nodiscard]] int exit_status() const {
    if (count(Status::failed) != 0)
      return 1;
    return stop_reason.empty() && count(Status::passed) != 0 ? 0 : 2;
  }
};

} // namespace clx::conformance
