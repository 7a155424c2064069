#include "processor.hpp"

#include "back_end.hpp"
#include "bitcode/llvm_versions.hpp"
#include "config.hpp"

#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/Support/Regex.h>

#include <stdexcept>

namespace clx::link {
namespace {

// Every supported LLVM knows all of NVIDIA's processors up to this one.
constexpr unsigned newest_certain_sm = 86;

// PTX runs on every later processor. The suffixes a and f only add instructions.
std::string nearest_nvidia(const std::string &name, const llvm::MCSubtargetInfo &known) {
  llvm::SmallVector<llvm::StringRef> parts;
  // Clang 22 lacks the suffix f, which its back end has.
  if ((known.isCPUStringValid(name) && !name.ends_with('f')) ||
      !llvm::Regex("^sm_(1?[0-9]{2})[af]?$").match(name, &parts))
    return name;
  const auto wanted = static_cast<unsigned>(std::stoul(parts[1].str()));
  for (unsigned number = wanted; wanted > newest_certain_sm; --number)
    if (std::string earlier = "sm_" + std::to_string(number); known.isCPUStringValid(earlier))
      return earlier;
  return name;
}

// A target ID is a processor and its settings, as in gfx90a:sramecc+:xnack-.
void read_amd_features(const std::string &id, Options &options) {
  const unsigned offered =
      llvm::AMDGPU::getArchAttrAMDGCN(llvm::AMDGPU::parseArchAMDGCN(options.cpu));
  const auto refuse = [&](const std::string &why) {
    throw std::runtime_error("bad target ID '" + id + "': " + why);
  };
  llvm::SmallVector<llvm::StringRef> parts;
  llvm::StringRef(id).split(parts, ':');
  for (const llvm::StringRef setting : llvm::drop_begin(parts)) {
    if (!llvm::Regex("^(sramecc|xnack)[+-]$").match(setting))
      refuse("'" + setting.str() + "' is not one of sramecc+, sramecc-, xnack+ and xnack-");
    const std::string name = setting.drop_back().str();
    if ((offered &
         (name == "xnack" ? llvm::AMDGPU::FEATURE_XNACK : llvm::AMDGPU::FEATURE_SRAMECC)) == 0)
      refuse(options.cpu + " lacks the feature " + name);
    if (!options.cpu_features.emplace(name, setting.back()).second)
      refuse("it sets " + name + " twice");
  }
}

} // namespace

void choose_processor(Options &options) {
  const std::string given = options.cpu;
  const bool is_amd = options.family == Family::amdgcn;
  const std::unique_ptr<llvm::MCSubtargetInfo> known(
      find_back_end(options.triple)
          .createMCSubtargetInfo(bitcode::TripleArgument(options.triple), "", ""));
  options.cpu = is_amd ? given.substr(0, given.find(':')) : nearest_nvidia(given, *known);
  if (!known->isCPUStringValid(options.cpu)) {
    const std::string llvm_version = config::llvm_version;
    std::string message = "unknown CPU '" + options.cpu + "' for " + options.triple + "; `llc-" +
                          llvm_version + " -mtriple=" + options.triple + " -mcpu=help` lists them";
    if (is_amd && options.cpu.starts_with("gfx"))
      message += ". If it is newer than LLVM " + llvm_version +
                 ", build libclx with a newer LLVM: set CLX_LLVM_VERSION in CMake";
    throw std::runtime_error(message);
  }
  if (is_amd)
    read_amd_features(given, options);
}

} // namespace clx::link
