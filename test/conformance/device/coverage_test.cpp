// Every function that a library exports is called by a check of the quick level.
#include "app/selection.hpp"
#include "core/kernel_text.hpp"
#include "core/programs.hpp"
#include "process/temporary_directory.hpp"
#include "tools.hpp"

#include <regex>
#include <set>
#include <sstream>

namespace clx::conformance {
namespace {

using Symbols = std::set<std::string>;

Symbols symbols(const std::string &module, const std::string &which) {
  std::istringstream lines(
      output_of({CLX_LLVM_NM, "--extern-only", "--just-symbol-name", "--demangle", which, module}));
  Symbols names;
  for (std::string line; std::getline(lines, line);)
    names.insert(line);
  return names;
}

/// What the selected checks call, as the compiler resolves their overloads for this target.
Symbols called_symbols(const Options &options, const std::string &triple) {
  std::vector<const Probe *> probes;
  for (const Task &task : select_tasks(options))
    probes.insert(probes.end(), task.check.probes.begin(), task.check.probes.end());

  const process::TemporaryDirectory directory;
  const std::string source = directory.path() / "probes.cl";
  const std::string module = directory.path() / "probes.bc";
  Symbols called;
  for (const std::vector<const Probe *> &program : pack(probes)) {
    device::write_file(source, program_text(program));
    std::vector<std::string> command{CLX_CLANG,    "-target",
                                     triple,       "-nogpulib",
                                     "-w",         "-O0",
                                     "-Xclang",    "-cl-ext=+cl_khr_fp16",
                                     "-I",         device::include_directory(),
                                     "-emit-llvm", "-c",
                                     source,       "-o",
                                     module};
    std::ranges::copy(program.front()->options, std::back_inserter(command));
    if (program.front()->generic_pointers)
      command.emplace_back("-cl-std=CL2.0");
    output_of(command);
    called.merge(symbols(module, "--undefined-only"));
  }
  return called;
}

Symbols unreached_symbols(const Options &options, const std::string &triple) {
  Symbols exported = symbols(device::data_directory() / (triple + ".bc"), "--defined-only");
  EXPECT_FALSE(exported.empty());
  const std::regex generic_space(" AS0");
  for (const std::string &name : called_symbols(options, triple)) {
    exported.erase(name);
    // HIP's symbol only forwards to the function, and lacks this qualifier.
    exported.erase(std::regex_replace(name, generic_space, ""));
  }
  return exported;
}

class Coverage : public testing::TestWithParam<std::string> {};

TEST_P(Coverage, EveryExportIsCalled) {
  const Symbols unreached = unreached_symbols(Options(), GetParam());
  EXPECT_TRUE(unreached.empty()) << fmt::format("{} functions are called by no check:\n{}",
                                                unreached.size(), fmt::join(unreached, "\n"));
}

INSTANTIATE_TEST_SUITE_P(Library, Coverage,
                         testing::Values("spir64--", "spirv64--", "amdgcn-amd-amdhsa",
                                         "nvptx64-nvidia-cuda"));

TEST(CoverageTest, NoticesOneMissingAddressSpace) {
  Options options;
  options.filters = {"remainder/clx_remquo/float3/!(local)"};
  Symbols unreached = unreached_symbols(options, "spir64--");
  std::erase_if(unreached,
                [](const auto &name) { return !name.starts_with("clx_remquo(float vector[3]"); });
  EXPECT_THAT(unreached, testing::ElementsAre(testing::HasSubstr("AS3")));
}

} // namespace
} // namespace clx::conformance
