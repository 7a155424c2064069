#include "app/console.hpp"

#include <fmt/format.h>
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

std::string one_line(std::string_view text) {
  static constexpr std::pair<std::string_view, std::string_view> breaks[] = {
      {"\n", "\\x0a"}, {"\xc2\x85", "\\u0085"}, {"\u2028", "\\u2028"}, {"\u2029", "\\u2029"}};
  std::string line = printable(text);
  for (const auto &[raw, spelt] : breaks)
    for (auto at = line.find(raw); at != std::string::npos; at = line.find(raw, at))
      line.replace(at, raw.size(), spelt);
  return line;
}

std::string failure_text(const Result &result) {
  std::string text = fmt::format("FAILED {}{}: {} of {} values are wrong\n", one_line(result.name),
                                 result.origin.empty() ? "" : " (" + one_line(result.origin) + ")",
                                 result.tally.wrong, result.tally.compared);
  for (const std::string &message : result.tally.messages)
    text += indented(message);
  return printable(text + "  Repeat with: " + result.repeat + '\n');
}

std::string summary_text(const Results &results) {
  const Options &options = results.options;
  std::string text = fmt::format(
      "Device:  {}\nRoute:   {}\nLibrary: {}\nLevel:   {}\nSeed:    {}\n",
      one_line(device::to_string(results.device)), device::traits(options.target.route).name,
      results.library.empty() ? "the device's own"
                              : one_line(fmt::format("{}", fmt::join(results.library_files, ", "))),
      to_string(options.level), options.seed);
  if (!options.build_options.empty())
    text += fmt::format("Options: {}\n", one_line(options.build_options));
  if (options.shard.count > 1)
    text += fmt::format("Shard:   {}/{}\n", options.shard.index, options.shard.count);

  std::map<std::string_view, std::size_t> skips;
  std::map<std::string_view, std::size_t> flaws;
  std::uint64_t compared = 0;
  for (const Result &check : results.checks) {
    compared += check.tally.compared;
    if (check.status() == Status::skipped)
      ++skips[check.skip_reason];
    if (!check.flaw.empty())
      ++flaws[check.flaw];
  }
  for (const auto &[flaw, count] : flaws)
    text += fmt::format("Failed:  {} because {}\n", count, flaw);
  for (const auto &[reason, count] : skips)
    text += fmt::format("Skipped: {} because {}\n", count, reason);

  text += fmt::format("{} passed, {} failed, {} skipped", results.count(Status::passed),
                      results.count(Status::failed), results.count(Status::skipped));
  if (!results.stop_reason.empty())
    text += fmt::format(", {} unfinished: INCOMPLETE", results.count(Status::unfinished));
  return printable(text + fmt::format(" ({} values in {:.1f} s)\n", compared, results.seconds));
}

std::string stop_text(const Results &results) {
  std::string text = results.stop_reason;
  for (const std::string &name : results.in_hand)
    text += "\n  while running " + one_line(name);
  return text;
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
  std::fprintf(stderr, "%s%s", line.c_str(), on_terminal_ ? "" : "\n");
  drawn_ = on_terminal_;
}

void ProgressLine::clear() {
  if (drawn_)
    std::fputs("\r\x1b[K", stderr);
  drawn_ = false;
}

} // namespace clx::conformance
