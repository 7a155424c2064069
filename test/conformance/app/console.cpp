#include "app/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <map>

namespace clx::conformance {
namespace {

using namespace std::chrono_literals;

std::string indented(std::string_view text) {
  std::string lines = "  ";
  for (const char letter : text)
    lines += letter == '\n' ? std::string("\n  ") : std::string(1, letter);
  return lines + '\n';
}

std::string clock_time(double seconds) {
  const auto whole = static_cast<long>(seconds);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

} // namespace

std::string printable(std::string_view text) {
  std::string shown;
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (std::iscntrl(code) != 0 && letter != '\n')
      shown += fmt::format("\\x{:02x}", code);
    else
      shown += letter;
  }
  return shown;
}

std::string failure_text(const Result &result) {
  std::string text = fmt::format("FAILED {}{}: {} of {} values are wrong\n", result.name,
                                 result.origin.empty() ? "" : " (" + result.origin + ")",
                                 result.tally.wrong, result.tally.compared);
  for (const std::string &message : result.tally.messages)
    text += indented(message);
  return printable(text + "  Repeat with: " + result.repeat + '\n');
}

std::string summary_text(const Results &results) {
  const Options &options = results.options;
  std::string text =
      fmt::format("Device:  {}\nRoute:   {}\nLibrary: {}\nLevel:   {}\nSeed:    {}\n",
                  device::to_string(results.device), device::traits(options.target.route).name,
                  results.library.empty() ? "the device's own" : results.library,
                  to_string(options.level), options.seed);
  if (!options.build_options.empty())
    text += fmt::format("Options: {}\n", options.build_options);
  if (options.shard.count > 1)
    text += fmt::format("Shard:   {}/{}\n", options.shard.index, options.shard.count);

  std::map<std::string_view, std::size_t> skips;
  std::uint64_t compared = 0;
  for (const Result &check : results.checks) {
    compared += check.tally.compared;
    if (check.status() == Status::skipped)
      ++skips[check.skip_reason];
  }
  for (const auto &[reason, count] : skips)
    text += fmt::format("Skipped: {} because {}\n", count, reason);

  text += fmt::format("{} passed, {} failed, {} skipped", results.count(Status::passed),
                      results.count(Status::failed), results.count(Status::skipped));
  if (!results.stop_reason.empty())
    text += fmt::format(", {} unfinished: INCOMPLETE", results.count(Status::unfinished));
  return printable(text + fmt::format(" ({} values in {:.1f} s)\n", compared, results.seconds));
}

ProgressLine::ProgressLine() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressLine::update(std::size_t done, std::size_t total) {
  const Clock::time_point now = Clock::now();
  if (total == 0 || now - last_shown_ < (on_terminal_ ? 250ms : 15s))
    return;
  last_shown_ = now;

  const double elapsed = std::chrono::duration<double>(now - start_).count();
  std::string line = fmt::format("{:3}% ({} of {} chunks) after {}", done * 100 / total, done,
                                 total, clock_time(elapsed));
  if (done != 0)
    line += fmt::format(", about {} left", clock_time(elapsed * static_cast<double>(total - done) /
                                                      static_cast<double>(done)));
  clear();
  fmt::print(stderr, "{}{}", line, on_terminal_ ? "" : "\n");
  drawn_ = on_terminal_;
}

void ProgressLine::clear() {
  if (drawn_)
    fmt::print(stderr, "\r\x1b[K");
  drawn_ = false;
}

} // namespace clx::conformance
