#include "layout/folders.hpp"

#include "installed.hpp"

#include <fstream>
#include <string>

namespace clx::layout {
namespace {

namespace fs = std::filesystem;

// The relative path comes first even for a fixed folder, so that a tree under DESTDIR is whole.
fs::path locate(const fs::path &programs, const installed::Folder &folder) {
  const fs::path near = (programs / folder.relative).lexically_normal();
  std::error_code absent;
  return *folder.fixed == '\0' || is_directory(near / "clx", absent) ? near : folder.fixed;
}

} // namespace

Folders find_folders(const fs::path &programs) {
  std::ifstream marker(programs / installed::build_tree_marker);
  if (std::string way; std::getline(marker, way)) {
    const fs::path top = (programs / way).lexically_normal();
    return {top / "include", top / "share/clx"};
  }
  return {locate(programs, installed::include), locate(programs, installed::data) / "clx"};
}

} // namespace clx::layout
