// The command line, checked and with its defaults filled in.
#pragma once

#include "layout/folders.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace clx::link {

enum class Family { generic, amdgcn, nvptx, spirv, source };

enum class Format { bitcode, spirv, ptx, hsaco, source };

struct Options {
  Family family{};
  std::string triple;
  std::string cpu; // empty where none is named and the target has no default
  std::map<std::string, char> cpu_features; // of an AMD target ID, each with its + or -
  bool on_cpu = false;
  std::string library;
  layout::Folders installed;
  std::vector<std::string> macros;           // of -D
  std::vector<std::string> folders;          // of -I, and then libclx's
  std::vector<std::string> compiler_options; // the others
  std::string input;
  std::string output;
  Format format{};
  std::string depfile; // empty for none

  [[nodiscard]] bool has_compiler_option(std::string_view option) const;

  // Whether it is one of the installed headers or source forms, by whatever path.
  [[nodiscard]] bool is_library_file(const std::filesystem::path &file) const;

  // Throws if an output would replace the file.
  void require_not_written(const std::string &file) const;
};

// Exits after --help or --version; throws if the options are wrong or do not fit together.
Options parse_options(int argc, char **argv);

} // namespace clx::link
