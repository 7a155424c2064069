#include "system.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <iterator>
#include <system_error>

namespace clx::device {
namespace {

[[noreturn]] void fail(const std::string &what, int error = errno) {
  throw std::system_error(error, std::generic_category(), what);
}

} // namespace

namespace fs = std::filesystem;

fs::path program_directory() { return fs::read_symlink("/proc/self/exe").parent_path(); }

fs::path data_directory() { return program_directory().parent_path() / "share" / "clx"; }

std::string read_file(const fs::path &path) {
  std::ifstream file(path, std::ios::binary);
  if (!file)
    fail("cannot read " + path.string());
  return {std::istreambuf_iterator<char>(file), {}};
}

void write_file(const fs::path &path, std::string_view contents) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << contents << std::flush))
    fail("cannot write " + path.string());
}

ReportFile::ReportFile(const fs::path &path) {
  try {
    if (fs::exists(path) && !fs::is_regular_file(path))
      throw std::runtime_error(
          fmt::format("cannot write the report {}: not a regular file", path.string()));
    path_ = fs::weakly_canonical(fs::absolute(path));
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

TemporaryDirectory::TemporaryDirectory() {
  std::string pattern = fs::temp_directory_path() / "clx-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr)
    fail("cannot create " + pattern);
  path_ = pattern;
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

Completion run_program(std::vector<std::string> command) {
  std::vector<char *> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string &word : command)
    arguments.push_back(word.data());
  arguments.push_back(nullptr);

  const TemporaryDirectory directory;
  const fs::path log = directory.path() / "log";
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    fail("cannot run " + command.front(), error);

  int status = 0;
  while (waitpid(child, &status, 0) < 0)
    if (errno != EINTR)
      fail("cannot wait for " + command.front());
  return {status == 0, read_file(log)};
}

} // namespace clx::device
