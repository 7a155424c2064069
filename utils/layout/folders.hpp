// Where a program finds libclx's files, in a build tree as in an installation.
#pragma once

#include <filesystem>

namespace clx::layout {

struct Folders {
  std::filesystem::path include; ///< Holds clx/clx.h.
  std::filesystem::path data;    ///< Holds the libraries: share/clx by default.
};

/// For a program in this folder, whose path has no symbolic link.
Folders find_folders(const std::filesystem::path &programs);

} // namespace clx::layout
