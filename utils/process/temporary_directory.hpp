#pragma once

#include <filesystem>

namespace clx::process {

/// A new folder in $TMPDIR, removed with all that it holds. No signal leaves it behind while
/// interrupts are held.
class TemporaryDirectory {
public:
  /// Throws std::system_error, or Interrupted.
  TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory &) = delete;
  TemporaryDirectory &operator=(const TemporaryDirectory &) = delete;
  ~TemporaryDirectory();

  [[nodiscard]] const std::filesystem::path &path() const { return path_; }

  /// In any thread. Once this is false after an interrupt, no other will be made.
  static bool any_exists();
  /// In a forked child: those so far are the parent's.
  static void disown_all();

private:
  std::filesystem::path path_;
};

} // namespace clx::process
