#include "source/target.hpp"

#include "bitcode/files.hpp"
#include "process/interrupts.hpp"
#include "programs.hpp"
#include "source/flatten.hpp"
#include "source/lines.hpp"
#include "source/prune.hpp"

#include <llvm/Support/raw_ostream.h>

#include <stdexcept>

namespace clx::link {
namespace {

constexpr const char *before_library = "#define CLX_OVERRIDE_BUILTINS 1\n";

// The headers that the kernel no longer includes would have enabled half.
constexpr const char *after_library = R"(#undef CLX_OVERRIDE_BUILTINS
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#line 1 "<command line>"
)";

std::string escape_for_make(std::string_view path) {
  std::string text;
  for (const char c : path)
    text.append(c == '$' ? "$" : c == ' ' || c == '#' ? "\\" : "").push_back(c);
  return text;
}

void write_depfile(const Options &options, const std::vector<std::string> &files) {
  std::string rule = escape_for_make(options.output) + ": " + escape_for_make(options.library);
  for (const std::string &file : files)
    rule += " \\\n  " + escape_for_make(file);
  const process::HeldInterrupts until_the_draft_is_gone;
  bitcode::write_file(options.depfile, rule + "\n");
}

// Shows the kernel's warnings, which a runtime would leave in its build log. An error is only one
// more warning: the kernel may be meant for a device with other macros and builtins.
void try_out(const std::string &source, const Options &options) {
  if (options.has_compiler_option("-w") ||
      compiles("#line 1 " + string_literal(options.output) + "\n" + source, options))
    return;
  const std::string fault = "'" + options.input + "' does not compile for the generic target";
  if (options.has_compiler_option("-Werror"))
    throw std::runtime_error(fault);
  llvm::errs() << "clx-link: warning: " << fault << ", and may not for your device\n";
}

} // namespace

std::string build_source(const Options &options) {
  const FlatKernel kernel = flatten(options);
  for (const std::string &file : kernel.files)
    options.require_not_written(file);
  std::string source =
      before_library + prune_library(options.library, kernel.text) + after_library + kernel.text;
  try_out(source, options);
  if (!options.depfile.empty())
    write_depfile(options, kernel.files);
  return source;
}

} // namespace clx::link
