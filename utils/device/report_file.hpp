// The files that the harness and the benchmark write for other programs.
#pragma once

#include <filesystem>
#include <string_view>

namespace clx::device {

/// Removes what an earlier run wrote at this path, so that it cannot pass for this run's report,
/// however this one ends. A file that is not a report stays until there is one to replace it.
void discard_report(const std::filesystem::path &path);

/// A file that is replaced whole or not at all.
class ReportFile {
public:
  /// Throws now if the file could not be written later.
  explicit ReportFile(const std::filesystem::path &path);

  [[nodiscard]] const std::filesystem::path &path() const { return path_; }
  void write(std::string_view contents) const;

private:
  std::filesystem::path path_;
  std::filesystem::path draft_;
};

} // namespace clx::device
