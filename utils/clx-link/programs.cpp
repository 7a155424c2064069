#include "programs.hpp"

#include "bitcode/files.hpp"
#include "config.hpp"
#include "process/child.hpp"
#include "process/interrupts.hpp"
#include "process/temporary_directory.hpp"
#include "used_names.hpp"

#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Program.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <stdexcept>

namespace clx::link {
namespace {

// A folder for one step's files. A signal ends the step, and the program once the folder is gone.
class Workplace {
public:
  [[nodiscard]] std::string file(const char *name) const { return directory_.path() / name; }

private:
  process::HeldInterrupts held_;
  process::TemporaryDirectory directory_;
};

struct Program {
  std::string name;
  std::string package;
};

const Program clang{"clang", "clang"};
const Program translator{"llvm-spirv", "llvm-spirv"};
constexpr const char *spirv_version = "--spirv-max-version=1.2";

std::string find_program(const Program &program) {
  const std::string suffix = std::string("-") + config::llvm_version;
  if (auto path = llvm::sys::findProgramByName(program.name, {config::llvm_programs}))
    return *path;
  if (auto path = llvm::sys::findProgramByName(program.name + suffix))
    return *path;
  throw std::runtime_error(program.name + suffix + " was not found; install the package " +
                           program.package + suffix);
}

// Runs `program arguments... -o FILE` and returns the file.
std::string output_of(const Program &program, const std::vector<std::string> &arguments,
                      const std::string &failure) {
  const Workplace workplace;
  const std::string output = workplace.file("output");
  std::vector<std::string> command{find_program(program)};
  command.insert(command.end(), arguments.begin(), arguments.end());
  command.insert(command.end(), {"-o", output});
  const process::Ending ending = process::run(std::move(command));
  if (ending.signal != 0)
    throw std::runtime_error(failure + " (" + program.name + ": " + strsignal(ending.signal) + ")");
  if (ending.status != 0)
    throw std::runtime_error(failure);
  return bitcode::read_file(output)->getBuffer().str();
}

std::string filter_through(const Program &program, std::vector<std::string> arguments,
                           const std::string &contents, const std::string &failure) {
  const Workplace workplace;
  bitcode::write_file(arguments.emplace_back(workplace.file("input")), contents);
  return output_of(program, arguments, failure);
}

std::vector<std::string> target_arguments(const Options &options) {
  std::vector<std::string> arguments;
  // Clang 15 gives the GPUs no generic pointers there, and without them can copy no struct.
  if (options.has_compiler_option("-cl-std=CLC++2021") ||
      options.has_compiler_option("-cl-std=clc++2021"))
    arguments = {"-Xclang", "-cl-ext=+__opencl_c_generic_address_space"};
  if (options.family == Family::nvptx)
    arguments.insert(arguments.end(), {"-Xclang", "-cl-ext=+cl_khr_fp16", "-march=" + options.cpu});
  if (options.family != Family::amdgcn)
    return arguments;
  // Version 4 is the newest that every supported LLVM and ROCm has.
  arguments.insert(arguments.end(), {"-nogpulib", "-mcode-object-version=4"});
  if (!options.cpu.empty())
    arguments.push_back("-mcpu=" + options.cpu);
  for (const auto &[name, sign] : options.cpu_features)
    arguments.back() += ":" + name + sign;
  return arguments;
}

// How Clang is to read OpenCL C.
std::vector<std::string> language_arguments(const Options &options) {
  // -Qunused-arguments: Clang has no use for -cl-denorms-are-zero except on AMDGPU.
  std::vector<std::string> arguments{"-target",       options.triple,      "-x", "cl", "-O2",
                                     "-cl-std=CL1.2", "-Qunused-arguments"};
  for (const auto &list : {target_arguments(options), options.compiler_options})
    arguments.insert(arguments.end(), list.begin(), list.end());
  // The headers warn of arguments that lose bits, which must not stop a kernel that once linked.
  arguments.emplace_back("-Wno-error=user-defined-warnings");
  return arguments;
}

// What Clang needs to read the kernel, whether it preprocesses or compiles.
std::vector<std::string> kernel_arguments(const Options &options) {
  std::vector<std::string> arguments = language_arguments(options);
  for (const std::string &macro : options.macros)
    arguments.push_back("-D" + macro);
  for (const std::string &folder : options.folders)
    arguments.push_back("-I" + folder);
  const bool looks_like_option = options.input.starts_with('-') || options.input.starts_with('@');
  arguments.push_back(looks_like_option ? "./" + options.input : options.input);
  return arguments;
}

// Clang compares each overload with every other of its name, so most of its time goes on those that
// convert arguments. These macros make the headers declare them only for names that the kernel has.
// There are none if the kernel cannot be preprocessed: the compilation then says why.
std::vector<std::string> pruning_macros(const Options &options) {
  const Workplace workplace;
  const std::string output = workplace.file("output");
  std::vector<std::string> macros{"-DCLX_DETAIL_PRUNED"};
  std::vector<std::string> command = kernel_arguments(options);
  command.insert(command.begin(), {find_program(clang), "-E", macros.front(), "-o", output});
  if (!process::run(std::move(command), workplace.file("log")).succeeded())
    return {};
  for (const std::string &name : used_names(bitcode::read_file(output)->getBuffer(), options))
    macros.push_back("-DCLX_DETAIL_USES_" + name + "=1");
  return macros;
}

} // namespace

std::string compile_kernel(const Options &options) {
  std::vector<std::string> arguments = kernel_arguments(options);
  // A pipe can be read only once, so its kernel gets all of the overloads.
  if (std::error_code ignored; !std::filesystem::is_other(options.input, ignored)) {
    bitcode::read_file(options.input); // Clang does not say why it cannot read a file.
    std::ranges::move(pruning_macros(options), std::back_inserter(arguments));
  }
  arguments.insert(arguments.end(),
                   {"-Xclang", "-disable-llvm-passes", "-c", "-emit-llvm", "-cl-kernel-arg-info"});
  if (!options.depfile.empty())
    arguments.insert(arguments.end(), {"-MD", "-MF", options.depfile, "-MQ", options.output,
                                       "-Xclang", "-fdepfile-entry=" + options.library});
  return output_of(clang, arguments, "'" + options.input + "' does not compile");
}

bool compiles(const std::string &source, const Options &options) {
  const Workplace workplace;
  std::vector<std::string> command = language_arguments(options);
  command.insert(command.begin(),
                 {find_program(clang), "-fsyntax-only", "-D__OPENCL_VERSION__=120"});
  bitcode::write_file(command.emplace_back(workplace.file("input")), source);
  return process::run(std::move(command)).succeeded();
}

std::string expand_macros(const std::string &text) {
  return filter_through(clang, {"-x", "cl", "-cl-no-stdinc", "-undef", "-w", "-E", "-P"}, text,
                        "the macros that name a header cannot be expanded");
}

std::string translate_to_spirv(const std::string &bitcode) {
  return filter_through(translator, {spirv_version}, bitcode,
                        "the kernel cannot be translated to SPIR-V");
}

std::optional<std::string> try_translating_to_spirv(const std::string &bitcode) {
  const Workplace workplace;
  const std::string input = workplace.file("input"), output = workplace.file("output");
  bitcode::write_file(input, bitcode);
  if (!process::run({find_program(translator), spirv_version, "--disable-symbolication", input,
                     "-o", output},
                    workplace.file("log"))
           .succeeded())
    return std::nullopt;
  return bitcode::read_file(output)->getBuffer().str();
}

std::string translate_from_spirv(const std::string &spirv) {
  return filter_through(translator, {"-r", "--spirv-target-env=CL1.2"}, spirv,
                        "the SPIR-V module cannot be translated back");
}

std::string link_code_object(const std::string &object) {
  return filter_through({"ld.lld", "lld"}, {"-shared", "--no-undefined"}, object,
                        "the code object does not link");
}

} // namespace clx::link
