// The flag that sets a Watchdog's limit, in the harness and the benchmark.
#pragma once

#include "watchdog.hpp"

#include <CLI/CLI.hpp>

#include <charconv>

namespace clx::device {

inline void add_timeout_option(CLI::App &app, std::optional<std::chrono::seconds> &timeout) {
  const auto set = [&timeout](const std::string &text) {
    constexpr unsigned most = 1'000'000;
    unsigned seconds = 0;
    const char *end = text.data() + text.size();
    if (std::from_chars(text.data(), end, seconds).ptr != end || seconds == 0 || seconds > most)
      throw CLI::ValidationError("--timeout", "'" + text + "' is not a whole number from 1 to " +
                                                  std::to_string(most));
    timeout = std::chrono::seconds(seconds);
  };
  app.add_option_function<std::string>("--timeout", set, "How long one launch may run")
      ->type_name("SECONDS")
      ->default_str(std::to_string(default_time_limit.count()));
}

} // namespace clx::device
