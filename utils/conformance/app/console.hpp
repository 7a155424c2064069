// What a person reads.
#pragma once

#include "app/results.hpp"

namespace clx::conformance {

/// Spells out control characters other than the line feed, so that text cannot drive a terminal.
std::string printable(std::string_view text);

/// Spells out every kind of line break too, so that a name cannot forge a line.
std::string one_line(std::string_view text);

/// The wrong values, and last the command that repeats the check.
std::string failure_text(const Result &result);

std::string summary_text(const Results &results);

/// Why the run ended early, and in which checks.
std::string stop_text(const Results &results);

/// On standard error: one line redrawn on a terminal, or a plain line now and then in a log.
class ProgressLine {
public:
  ProgressLine();
  void update(std::size_t done, std::size_t total);
  /// Makes room for other output.
  void clear();

private:
  using Clock = std::chrono::steady_clock;

  bool on_terminal_;
  bool drawn_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_shown_ = start_;
};

} // namespace clx::conformance
