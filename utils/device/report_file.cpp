#include "report_file.hpp"

#include "system.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <fstream>
#include <system_error>

namespace clx::device {
namespace {

namespace fs = std::filesystem;

/// The file that writing to the path would change, even through a link whose target is gone.
fs::path file_behind(const fs::path &path) {
  fs::path file = fs::weakly_canonical(fs::absolute(path));
  while (fs::is_symlink(file))
    file = fs::weakly_canonical(file.parent_path() / fs::read_symlink(file));
  return file;
}

bool is_report(const fs::path &path) {
  std::string head(256, '\0');
  std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
  return head.find("\"format_version\"") != std::string::npos ||
         head.find("<testsuite") != std::string::npos;
}

} // namespace

void discard_report(const fs::path &path) {
  std::error_code error;
  if (!fs::is_regular_file(path, error) || access(path.c_str(), W_OK) != 0 || !is_report(path))
    return;
  // A folder that cannot be written keeps its files, but need not keep their contents.
  if (!fs::remove(file_behind(path), error))
    fs::resize_file(path, 0, error);
}

ReportFile::ReportFile(const fs::path &path) {
  try {
    if (fs::exists(path) && !fs::is_regular_file(path))
      throw std::runtime_error(
          fmt::format("cannot write the report {}: not a regular file", path.string()));
    path_ = file_behind(path);
    if (fs::exists(path_) && access(path_.c_str(), W_OK) != 0)
      throw std::system_error(errno, std::generic_category());
    draft_ = fmt::format("{}.{}.tmp", path_.string(), getpid());
    write_file(draft_, {});
    fs::remove(draft_);
  } catch (const std::system_error &error) {
    throw std::system_error(error.code(), "cannot write the report " + path.string());
  }
}

void ReportFile::write(std::string_view contents) const {
  try {
    write_file(draft_, contents);
    fs::rename(draft_, path_);
  } catch (const std::system_error &error) {
    std::error_code ignored;
    fs::remove(draft_, ignored);
    throw std::system_error(error.code(), "cannot write the report " + path_.string());
  }
}

} // namespace clx::device
