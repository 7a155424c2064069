// Files and child processes. Failures are thrown as std::system_error, with the path.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace clx::device {

/// The folder of the running program, and share/clx beside it: a prefix can be moved.
std::filesystem::path program_directory();
std::filesystem::path data_directory();

std::string read_file(const std::filesystem::path &path);
void write_file(const std::filesystem::path &path, std::string_view contents);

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

class TemporaryDirectory {
public:
  TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory &) = delete;
  TemporaryDirectory &operator=(const TemporaryDirectory &) = delete;
  ~TemporaryDirectory();

  [[nodiscard]] const std::filesystem::path &path() const { return path_; }

private:
  std::filesystem::path path_;
};

struct Completion {
  bool succeeded;
  std::string output; ///< Standard output and standard error together.
};

/// Runs the program at `command[0]` to its end. No shell reads the arguments.
Completion run_program(std::vector<std::string> command);

} // namespace clx::device
