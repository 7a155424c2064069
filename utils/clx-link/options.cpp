#include "options.hpp"

#include "bitcode/llvm_versions.hpp"
#include "config.hpp"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <stdexcept>

namespace clx::link {
namespace {

namespace cl = llvm::cl;

struct Target {
  const char *name;
  const char *triple; // also the name of its library
  Family family;
  const char *native_suffix;
  Format native_format;
  const char *default_cpu;
};

// A name means its first row. PTX runs on every later processor, so it can have a default: the
// oldest that CUDA 13 supports. AMD code runs on one processor only.
constexpr std::array targets{
    Target{"generic", "spir64--", Family::generic, ".bc", Format::bitcode, ""},
    Target{"amdgcn", "amdgcn-amd-amdhsa", Family::amdgcn, ".hsaco", Format::hsaco, ""},
    Target{"nvptx", "nvptx64-nvidia-cuda", Family::nvptx, ".ptx", Format::ptx, "sm_75"},
    Target{"nvptx", "nvptx64--nvidiacl", Family::nvptx, ".ptx", Format::ptx, "sm_75"},
    Target{"spirv", "spirv64--", Family::spirv, ".spv", Format::spirv, ""},
};

bool spells_triple(const std::string &text, const Target &target) {
  const llvm::Triple triple(llvm::Triple::normalize(text));
  return triple == llvm::Triple(target.triple);
}

const Target &find_target(const std::string &name) {
  std::string known;
  for (const Target &target : targets) {
    if (name == target.name || spells_triple(name, target))
      return target;
    known += std::string("\n  ") + target.name + "\t" + target.triple;
  }
  throw std::runtime_error("unknown target '" + name + "'; the names and triples are:" + known);
}

Format choose_format(const std::string &output, const Target &target, bool on_cpu) {
  if (output.ends_with(".bc"))
    return Format::bitcode;
  if (!on_cpu && output.ends_with(target.native_suffix))
    return target.native_format;
  std::string choice = std::string("target ") + target.name + " writes .bc";
  if (on_cpu)
    choice = "--on-cpu writes .bc";
  else if (target.native_format != Format::bitcode)
    choice += std::string(" or ") + target.native_suffix;
  throw std::runtime_error("unsupported suffix of '" + output + "': " + choice);
}

// The folder above bin/, in a build tree as in an installation.
std::filesystem::path find_prefix(const char *argv0) {
  static int anchor = 0;
  const std::filesystem::path self = llvm::sys::fs::getMainExecutable(argv0, &anchor);
  return self.parent_path().parent_path();
}

void append_prefixed(std::vector<std::string> &list, const std::string &prefix,
                     const cl::list<std::string> &values) {
  for (const std::string &value : values) {
    if (value.empty())
      throw std::runtime_error(prefix + " needs a value");
    list.push_back(prefix + value);
  }
}

void require_consistent(const Options &options) {
  const bool is_gpu = options.family == Family::amdgcn || options.family == Family::nvptx;
  if (!is_gpu && !options.cpu.empty())
    throw std::runtime_error("--cpu does not apply to " + options.triple);
  if (options.format == Format::hsaco && options.cpu.empty())
    throw std::runtime_error("a .hsaco file runs on one processor: name it, as in --cpu gfx90a");
  for (const std::string &written : {options.output, options.depfile})
    for (const std::string &read : {options.input, options.library})
      if (llvm::sys::fs::equivalent(written, read))
        throw std::runtime_error("'" + written + "' is both an input and an output");
}

} // namespace

bool Options::has_compiler_option(std::string_view option) const {
  return std::ranges::find(compiler_options, option) != compiler_options.end();
}

Options parse_options(int argc, char **argv) {
  static cl::OptionCategory category("Options");
  const cl::cat ours(category);
  static const cl::opt<std::string> input(cl::Positional, cl::Required, cl::desc("KERNEL.cl"));
  static const cl::opt<std::string> output("o", cl::Required, cl::value_desc("file"), ours,
                                           cl::desc("Output: .bc, .spv, .ptx or .hsaco"));
  static const cl::opt<std::string> target_name(
      "target", cl::Required, cl::value_desc("name"), ours,
      cl::desc("generic, amdgcn, nvptx, spirv, or the triple of one of them"));
  static const cl::opt<std::string> cpu("cpu", cl::value_desc("name"), ours,
                                        cl::desc("The GPU, such as gfx90a or sm_80"));
  static const cl::opt<std::string> library("library", cl::value_desc("file"), ours,
                                            cl::desc("Link this library, not the installed one"));
  static const cl::opt<bool> on_cpu(
      "on-cpu", ours, cl::desc("Write the target's code as a generic module, to test it on a CPU"));
  static const cl::opt<std::string> depfile("depfile", cl::value_desc("file"), ours,
                                            cl::desc("List the files read, as a rule for Make"));
  static const cl::list<std::string> macros("D", cl::Prefix, cl::value_desc("name[=value]"), ours,
                                            cl::desc("Define a macro"));
  static const cl::list<std::string> folders("I", cl::Prefix, cl::value_desc("folder"), ours,
                                             cl::desc("Search this folder for headers"));
  static const cl::list<std::string> opencl(
      "cl-", cl::AlwaysPrefix, cl::value_desc("option"), ours,
      cl::desc("Any -cl- option of Clang, such as -cl-std=CL2.0 or -cl-fast-relaxed-math"));
  static const cl::opt<bool> no_warnings("w", ours, cl::desc("Hide the kernel's warnings"));
  static const cl::opt<bool> strict("Werror", ours, cl::desc("Make the kernel's warnings errors"));
  cl::HideUnrelatedOptions(category);
  cl::SetVersionPrinter([](llvm::raw_ostream &stream) {
    stream << "clx-link " << config::version << " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  if (!cl::ParseCommandLineOptions(
          argc, argv, "Compiles an OpenCL C kernel and links it with libclx\n", &llvm::errs()))
    throw std::runtime_error("bad command line; see --help");

  for (const auto *option : {&cpu, &library, &depfile})
    if (option->getNumOccurrences() > 0 && option->empty())
      throw std::runtime_error("--" + option->ArgStr.str() + " needs a value");

  const Target &target = find_target(target_name);
  const std::filesystem::path prefix = find_prefix(argv[0]);
  const std::filesystem::path installed = prefix / "share/clx" / target.triple;
  Options options{
      .family = target.family,
      .triple = llvm::Triple::normalize(target.triple),
      .cpu = cpu.empty() ? target.default_cpu : cpu.getValue(),
      .on_cpu = on_cpu,
      .library = library.empty() ? installed.string() + ".bc" : library.getValue(),
      .compiler_options = {"-cl-std=CL1.2"},
      .input = input,
      .output = output,
      .format = choose_format(output, target, on_cpu),
      .depfile = depfile,
  };
  append_prefixed(options.compiler_options, "-D", macros);
  append_prefixed(options.compiler_options, "-I", folders);
  append_prefixed(options.compiler_options, "-cl-", opencl);
  for (const auto *flag : {&no_warnings, &strict})
    if (*flag)
      options.compiler_options.push_back("-" + flag->ArgStr.str());
  options.compiler_options.push_back("-I" + (prefix / "include").string());

  require_consistent(options);
  return options;
}

} // namespace clx::link
