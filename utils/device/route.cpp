#include "route.hpp"

#include "system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace clx::device {
namespace {

namespace fs = std::filesystem;

/// "compat/xla" for the line `#include <clx/compat/xla.h>`; empty for any other kind of line.
std::string_view included_header(std::string_view line) {
  constexpr std::string_view opening = "#include <clx/";
  constexpr std::string_view closing = ".h>";
  if (!line.starts_with(opening) || !line.ends_with(closing))
    return {};
  return line.substr(opening.size(), line.size() - opening.size() - closing.size());
}

/// The installed clx.cl has each family's file beside it; a replacement stands for them all.
fs::path source_form(std::string_view header, const fs::path &library) {
  if (library.parent_path() != data_directory() && !header.starts_with("compat/"))
    return library;
  return data_directory() / fmt::format("{}.cl", header);
}

/// Blanks each include line, and puts that header's source form in front as a user would.
std::string prepend_source_forms(const std::string &text, const fs::path &library) {
  std::string forms;
  std::string kernel;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line); kernel += '\n') {
    const std::string_view header = included_header(line);
    if (header.empty())
      kernel += line;
    else if (!library.empty())
      forms += read_file(source_form(header, library));
  }
  return forms + kernel;
}

/// A runtime would quietly supply its own function for a standard name that the library lacks, and
/// the results could not tell. What the library did define is inlined, and its symbol is gone.
void refuse_runtime_remainders(const std::string &module, const fs::path &library) {
  for (const std::string_view name : {"remquo", "remainder", "fmod"})
    if (module.find(fmt::format("_Z{}{}", name.size(), name)) != std::string::npos)
      throw std::runtime_error(fmt::format("{} does not define {} for every type that the kernel "
                                           "uses, so the device's own would run",
                                           library.string(), name));
}

std::string link(const RouteTraits &route, const fs::path &library, const std::string &text,
                 const std::vector<std::string> &options) {
  const TemporaryDirectory directory;
  const fs::path input = directory.path() / "kernel.cl";
  const fs::path output = directory.path() / (route.form == Form::spirv ? "out.spv" : "out.bc");
  write_file(input, text);

  std::vector<std::string> command{program_directory() / "clx-link", "--target",
                                   std::string(route.target), "--library", library};
  if (route.retargeted)
    command.emplace_back("--on-cpu");
  command.insert(command.end(), options.begin(), options.end());
  command.insert(command.end(), {input, "-o", output});
  if (const Completion linked = run_program(command); !linked.succeeded)
    throw std::runtime_error(fmt::format("clx-link failed:\n{}", linked.output));
  std::string module = read_file(output);
  refuse_runtime_remainders(module, library);
  return module;
}

/// Some options act only in the runtime: it is the one that sets the FPU to flush subnormals.
bool concerns_runtime(const std::string &option) {
  return option.starts_with("-cl-") && !option.starts_with("-cl-std=");
}

} // namespace

fs::path find_library(Route route, const fs::path &replacement) {
  const RouteTraits &chosen = traits(route);
  if (chosen.library.empty()) {
    if (!replacement.empty())
      throw std::runtime_error(fmt::format("the {} route takes no library", chosen.name));
    return {};
  }
  fs::path library = replacement.empty() ? data_directory() / chosen.library : replacement;
  if (!fs::is_regular_file(library))
    throw std::runtime_error(fmt::format("the library {} is missing", library.string()));
  return fs::absolute(library);
}

Module make_module(Route route, const fs::path &library, const std::string &text,
                   const std::vector<std::string> &options) {
  const RouteTraits &chosen = traits(route);
  if (chosen.form == Form::text)
    return {prepend_source_forms(text, library), fmt::format("{}", fmt::join(options, " "))};

  std::vector<std::string> runtime_options;
  if (chosen.form == Form::spir)
    runtime_options = {"-x spir", "-spir-std=1.2"};
  std::ranges::copy_if(options, std::back_inserter(runtime_options), concerns_runtime);
  return {link(chosen, library, text, options), fmt::format("{}", fmt::join(runtime_options, " "))};
}

} // namespace clx::device
