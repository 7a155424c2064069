#include "source_forms.hpp"

#include "route.hpp"
#include "system.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <sstream>
#include <stdexcept>

namespace clx::device {
namespace {

namespace fs = std::filesystem;

/// "clx/compat/xla.h" for the line `#include <clx/compat/xla.h>`; empty for any other kind of line.
std::string_view included_header(std::string_view line) {
  if (!line.starts_with("#include <clx/") || !line.ends_with(".h>"))
    return {};
  line.remove_suffix(1);
  return line.substr(line.find('<') + 1);
}

std::string without_comments(std::string_view text) {
  std::string code;
  while (!text.empty()) {
    const std::string_view end = text.starts_with("//") ? "\n" : text.starts_with("/*") ? "*/" : "";
    const std::size_t length = end.empty() ? text.find('/', 1) : text.find(end, 2);
    code += end.empty() ? text.substr(0, length) : " ";
    text.remove_prefix(length == std::string_view::npos ? text.size() : length + end.size());
  }
  return code;
}

bool has_name_starting(std::string_view code, std::string_view prefix) {
  for (auto at = code.find(prefix); at != std::string_view::npos; at = code.find(prefix, at + 1))
    if (at == 0 ||
        (code[at - 1] != '_' && std::isalnum(static_cast<unsigned char>(code[at - 1])) == 0))
      return true;
  return false;
}

/// So that the compiler's errors name the file.
std::string line_directive(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char c) { return c == '"' || c == '\\' || std::iscntrl(c) != 0; }, '_');
  return fmt::format("\n\n#line 1 \"{}\"\n", name);
}

/// Where a kernel asks for our standard names and the library leaves one alone, the device's own
/// function would get the pass. This gives each a meaning that does not compile: before the
/// library in place of the runtime's macro, and after it in case the library only removed ours.
std::string hide_runtime_remainders(bool is_before) {
  std::string text = "\n\n#ifdef CLX_OVERRIDE_BUILTINS\n";
  for (const std::string_view name : standard_remainders) {
    if (is_before)
      text += fmt::format("#undef {}\n", name);
    text += fmt::format("#ifndef {0}\n#define {0} the_library_does_not_define_{0}\n#endif\n", name);
  }
  return text + "#endif\n";
}

} // namespace

std::vector<fs::path> source_forms_for(std::string_view header, const fs::path &library) {
  if (!header.starts_with("clx/compat/"))
    return {library};
  const std::string framework = fs::path(header).stem();
  const std::string code = without_comments(read_file(library));
  const auto has = [&](std::string_view prefix) { return has_name_starting(code, prefix); };
  if (has(fmt::format("clx_{}_", framework)))
    return {library};
  const bool has_families = has("clx_remquo") && has("clx_div") && has("clx_random_uint");
  if (has_families || (framework == "xla" && has("clx_tf_")))
    return {library, data_directory() / "compat" / (framework + ".cl")};
  throw std::runtime_error(
      fmt::format("{} does not define the functions of <{}>, nor those of clx.cl, on which the "
                  "installed layer could build",
                  library.string(), header));
}

std::string prepend_source_forms(const std::string &text, const fs::path &library) {
  std::vector<fs::path> files;
  std::string kernel;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line); kernel += '\n') {
    const std::string_view header = included_header(line);
    if (header.empty())
      kernel += line;
    else if (!library.empty())
      for (const fs::path &file : source_forms_for(header, library))
        if (std::ranges::count(files, file) == 0)
          files.push_back(file);
  }
  if (files.empty())
    return kernel;

  std::string forms = hide_runtime_remainders(true);
  for (const fs::path &file : files)
    forms += line_directive(file) + read_file(file);
  return forms + hide_runtime_remainders(false) + line_directive("kernel.cl") + kernel;
}

} // namespace clx::device
