// Keeps the files of --json and --junit true to the run.
#pragma once

#include "app/results.hpp"
#include "device/report_file.hpp"

namespace clx::conformance {

/// Removes the reports of an earlier run, except any that is also an input.
void discard_old_reports(const NamedFiles &files);

class ReportFiles {
public:
  /// Throws if one cannot be written, or would replace a file that the run uses.
  explicit ReportFiles(const Options &options);

  /// If one cannot be written, the others say so, and this throws.
  void write(Results results) const;

private:
  struct Report {
    device::ReportFile file;
    std::string (*text)(const Results &);
  };

  std::vector<Report> reports_;
};

} // namespace clx::conformance
