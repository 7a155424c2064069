#include "back_end.hpp"

#include "bitcode/llvm_versions.hpp"
#include "long_functions.hpp"

#include <llvm/ADT/SmallString.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/Support/TargetSelect.h>

#include <stdexcept>

namespace clx::link {
namespace {

std::string features_of(const Options &options) {
  llvm::SubtargetFeatures features;
  // LLVM 15 writes PTX 3.2 whatever the processor, while later ones pick a version that has it.
  if (options.family == Family::nvptx && LLVM_VERSION_MAJOR == 15)
    features.AddFeature("ptx75");
  for (const auto &[name, sign] : options.cpu_features)
    features.AddFeature(name, sign == '+');
  return features.getString();
}

} // namespace

const llvm::Target &find_back_end(const std::string &triple) {
  llvm::InitializeAllTargetInfos();
  llvm::InitializeAllTargets();
  llvm::InitializeAllTargetMCs();
  llvm::InitializeAllAsmPrinters();
  llvm::InitializeAllAsmParsers();

  std::string error;
  const llvm::Target *target =
      llvm::TargetRegistry::lookupTarget(bitcode::TripleArgument(triple), error);
  if (target == nullptr)
    throw std::runtime_error(error);
  return *target;
}

std::unique_ptr<llvm::TargetMachine> make_machine(const Options &options) {
  // The default options fuse and reorder only the instructions whose own flags allow it.
  return std::unique_ptr<llvm::TargetMachine>(
      find_back_end(options.triple)
          .createTargetMachine(bitcode::TripleArgument(options.triple), options.cpu,
                               features_of(options), llvm::TargetOptions(), llvm::Reloc::PIC_));
}

std::string generate_code(llvm::Module &module, llvm::TargetMachine &machine,
                          llvm::CodeGenFileType type) {
  llvm::SmallString<0> code;
  llvm::raw_svector_ostream stream(code);
  {
    const auto passes = make_back_end_passes(module);
    if (machine.addPassesToEmitFile(*passes, stream, nullptr, type))
      throw std::runtime_error("this LLVM cannot write code for " +
                               machine.getTargetTriple().str());
    passes->run(module);
  }
  return code.str().str();
}

} // namespace clx::link
