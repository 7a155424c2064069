#include "app/report_files.hpp"

#include "app/reports.hpp"
#include "device/system.hpp"

#include <fmt/core.h>

#include <set>

namespace clx::conformance {
namespace {

namespace fs = std::filesystem;

/// Empty for what has no path, such as a pipe, which no report can replace.
fs::path real_path(const fs::path &path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

/// The named inputs, and the installed files that a run may read.
std::set<fs::path> files_in_use(const NamedFiles &files) {
  std::vector<fs::path> paths(files.inputs.begin(), files.inputs.end());
  for (const char *program : {"clx-conformance", "clx-link"})
    paths.push_back(device::program_directory() / program);
  std::error_code ignored;
  for (const fs::path &folder : {device::data_directory(), device::include_directory() / "clx"})
    for (const fs::directory_entry &file : fs::recursive_directory_iterator(folder, ignored))
      if (std::set<fs::path>{".bc", ".cl", ".h", ".jsonl"}.contains(file.path().extension()))
        paths.push_back(file.path());

  std::set<fs::path> real_paths;
  for (const fs::path &path : paths)
    real_paths.insert(real_path(path));
  return real_paths;
}

} // namespace

void discard_old_reports(const NamedFiles &files) {
  const std::set<fs::path> in_use = files_in_use(files);
  for (const std::string &report : files.reports)
    if (!in_use.contains(real_path(report)))
      device::discard_report(report);
}

ReportFiles::ReportFiles(const Options &options) {
  if (!options.json_file.empty())
    reports_.push_back({device::ReportFile(options.json_file), json_report});
  if (!options.junit_file.empty())
    reports_.push_back({device::ReportFile(options.junit_file), junit_report});

  std::set<fs::path> in_use = files_in_use(options.files);
  for (const Report &report : reports_)
    if (!in_use.insert(report.file.path()).second)
      throw std::runtime_error(fmt::format("a report would overwrite {}, which this run also uses",
                                           report.file.path().string()));
}

void ReportFiles::write(Results results) const {
  try {
    for (const Report &report : reports_)
      report.file.write(report.text(results));
  } catch (const std::system_error &error) {
    results.stop(error.what());
    for (const Report &report : reports_) {
      try {
        report.file.write(report.text(results));
      } catch (const std::system_error &) {
        device::discard_report(report.file.path());
      }
    }
    throw;
  }
}

} // namespace clx::conformance
