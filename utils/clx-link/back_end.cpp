#include "back_end.hpp"

#include "bitcode/llvm_versions.hpp"

#include <llvm/ADT/SmallString.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>

#include <stdexcept>

namespace clx::link {
namespace {

// LLVM 15 writes PTX 3.2 whatever the processor, while later ones pick a version that has it.
const char *features_of(const Options &options) {
  return options.family == Family::nvptx && LLVM_VERSION_MAJOR == 15 ? "+ptx75" : "";
}

void require_known_cpu(const llvm::Target &target, const Options &options) {
  const std::unique_ptr<llvm::MCSubtargetInfo> info(
      target.createMCSubtargetInfo(bitcode::TripleArgument(options.triple), "", ""));
  if (!info->isCPUStringValid(options.cpu))
    throw std::runtime_error("unknown CPU '" + options.cpu + "' for " + options.triple +
                             "; `llc -mtriple=" + options.triple + " -mcpu=help` lists them");
}

} // namespace

std::unique_ptr<llvm::TargetMachine> make_machine(const Options &options) {
  llvm::InitializeAllTargetInfos();
  llvm::InitializeAllTargets();
  llvm::InitializeAllTargetMCs();
  llvm::InitializeAllAsmPrinters();
  llvm::InitializeAllAsmParsers();

  const bitcode::TripleArgument triple(options.triple);
  std::string error;
  const llvm::Target *target = llvm::TargetRegistry::lookupTarget(triple, error);
  if (target == nullptr)
    throw std::runtime_error(error);
  require_known_cpu(*target, options);
  // The default options fuse and reorder only the instructions whose own flags allow it.
  return std::unique_ptr<llvm::TargetMachine>(target->createTargetMachine(
      triple, options.cpu, features_of(options), llvm::TargetOptions(), llvm::Reloc::PIC_));
}

std::string generate_code(llvm::Module &module, llvm::TargetMachine &machine,
                          llvm::CodeGenFileType type) {
  llvm::SmallString<0> code;
  llvm::raw_svector_ostream stream(code);
  {
    llvm::legacy::PassManager passes;
    if (machine.addPassesToEmitFile(passes, stream, nullptr, type))
      throw std::runtime_error("this LLVM cannot write code for " +
                               machine.getTargetTriple().str());
    passes.run(module);
  }
  return code.str().str();
}

} // namespace clx::link
