// The command line, checked and with its defaults filled in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clx::link {

enum class Family { generic, amdgcn, nvptx, spirv };

enum class Format { bitcode, spirv, ptx, hsaco };

struct Options {
  Family family{};
  std::string triple;
  std::string cpu; // empty where none is named and the target has no default
  bool on_cpu = false;
  std::string library;
  std::vector<std::string> compiler_options;
  std::string input;
  std::string output;
  Format format{};
  std::string depfile; // empty for none

  [[nodiscard]] bool has_compiler_option(std::string_view option) const;
};

// Exits after --help or --version; throws if the options are wrong or do not fit together.
Options parse_options(int argc, char **argv);

} // namespace clx::link
