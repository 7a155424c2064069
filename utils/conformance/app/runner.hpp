// Runs tasks on all cores.
#pragma once

#include "app/results.hpp"
#include "app/selection.hpp"
#include "core/arithmetic.hpp"
#include "core/programs.hpp"

#include <atomic>
#include <thread>

namespace clx::conformance {

struct Progress {
  std::size_t done;
  std::size_t total;
};

class Runner {
public:
  /// Starts at once. Throws if the device lacks an extension that the options require, or the
  /// library a framework.
  Runner(const Options &options, const device::Device &device, std::vector<Task> tasks);

  /// No further chunk will start. The first reason given is kept.
  void stop(const std::string &reason);
  /// The same, for a signal or a crash: the results name the checks in hand.
  void interrupt(const std::string &reason);
  /// The same, because of the check that this thread runs.
  void stop_for(std::thread::id worker, const std::string &reason);

  [[nodiscard]] bool finished() const { return busy_workers_ == 0; }
  [[nodiscard]] Progress progress() const { return {chunks_done_, queue_.size()}; }
  /// The results so far.
  [[nodiscard]] Results results() const;
  /// The checks that have ended in failure since the last call.
  std::vector<Result> take_failures();

private:
  struct Chunk {
    std::size_t task;
    std::size_t index;
  };

  void work();
  void build_ahead();
  void run(Chunk chunk);
  void skip(Chunk chunk, const std::string &reason);
  void record(Chunk chunk, const Tally &tally, const std::string &flaw, double seconds);
  void take_in_hand(const Check *check);

  std::vector<Task> tasks_;
  Conditions conditions_;
  std::optional<Programs> programs_;
  std::optional<Arithmetic> arithmetic_; ///< Absent on the driver route.
  std::vector<Chunk> queue_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();

  std::atomic<std::size_t> next_chunk_ = 0;
  std::atomic<std::size_t> chunks_done_ = 0;
  std::atomic<std::size_t> busy_workers_ = 0;

  mutable std::mutex mutex_;
  Results results_;
  std::vector<Result> new_failures_;
  std::map<std::thread::id, const Check *> in_hand_; ///< Null for a worker that has none.

  std::vector<std::jthread> workers_; ///< Last, so that they are joined first.
};

} // namespace clx::conformance
