#include "process/temporary_directory.hpp"

#include "process/interrupts.hpp"

#include <atomic>
#include <cstdlib>
#include <system_error>

namespace clx::process {
namespace {

std::atomic<int> directories = 0;

std::filesystem::path make_directory() {
  if (interrupted())
    throw Interrupted();
  const char *variable = std::getenv("TMPDIR");
  const std::string parent = variable != nullptr && *variable != '\0' ? variable : "/tmp";
  std::string pattern = std::filesystem::absolute(parent) / "clx-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(),
                            "cannot create a temporary file in " + parent);
  return pattern;
}

} // namespace

TemporaryDirectory::TemporaryDirectory() {
  ++directories;
  try {
    path_ = make_directory();
  } catch (...) {
    --directories;
    throw;
  }
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
  --directories;
}

bool TemporaryDirectory::any_exists() { return directories != 0; }

void TemporaryDirectory::disown_all() { directories = 0; }

} // namespace clx::process
