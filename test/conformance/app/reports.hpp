// What other programs read.
#pragma once

#include "app/results.hpp"

namespace clx::conformance {

/// Rises only when a field changes its meaning or goes away.
inline constexpr int report_format_version = 1;

std::string json_report(const Results &results);
std::string junit_report(const Results &results);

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

} // namespace clx::conformance
