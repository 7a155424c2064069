// Turns the linked translation units into a library that links into any kernel of its triple.

#include "bitcode/files.hpp"
#include "bitcode/llvm_versions.hpp"
#include "bitcode/spirv.hpp"
#include "hip_names.hpp"

#include <llvm/IR/Module.h>
#include <llvm/Support/CommandLine.h>

#include <stdexcept>

namespace {

namespace bitcode = clx::bitcode;
namespace cl = llvm::cl;

// The language version, the compiler's name and the module flags are the kernel's to state. A
// second OpenCL version stops the SPIR-V translator, and a flag that differs stops the linker.
void drop_module_metadata(llvm::Module &module) {
  while (!module.named_metadata_empty())
    module.eraseNamedMetadata(&*module.named_metadata_begin());
}

// weak_odr lets a definition be inlined, keeps it in whatever order files are linked, and never
// clashes with a driver's own or with a second copy of the library.
void export_functions(llvm::Module &module) {
  for (llvm::Function &function : module)
    if (!function.isDeclaration() && !function.hasLocalLinkage())
      function.setLinkage(llvm::GlobalValue::WeakODRLinkage);
}

// Clang names a default processor, and on NVPTX the PTX version of the CUDA that it found. A CPU's
// library keeps its processor, which decides how its functions pass wide vectors.
void drop_gpu_processor(llvm::Module &module) {
  const llvm::Triple triple(module.getTargetTriple());
  if (!triple.isAMDGPU() && !triple.isNVPTX())
    return;
  for (llvm::Function &function : module) {
    function.removeFnAttr("target-cpu");
    function.removeFnAttr("target-features");
  }
}

} // namespace

int main(int argc, char **argv) try {
  cl::OptionCategory category("Options");
  const cl::opt<std::string> input(cl::Positional, cl::Required, cl::desc("INPUT"));
  const cl::opt<std::string> output("o", cl::Required, cl::desc("Output file"), cl::cat(category));
  const cl::opt<std::string> triple("triple", cl::desc("Give the library this triple"),
                                    cl::cat(category));
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Prepares a linked module for use as a library\n");

  llvm::LLVMContext context;
  bitcode::choose_pointers(context, llvm::Triple(bitcode::read_triple(input)));
  const auto module = bitcode::read_module(input, context);
  module->setSourceFileName("libclx");
  if (!triple.empty())
    module->setTargetTriple(bitcode::TripleArgument(llvm::Triple::normalize(triple)));
  drop_module_metadata(*module);
  export_functions(*module);
  drop_gpu_processor(*module);
  if (llvm::Triple(module->getTargetTriple()).isAMDGCN())
    clx::prepare::add_hip_names(*module);
  if (llvm::Triple(module->getTargetTriple()).isSPIRV()) {
    bitcode::store_private_constants(*module);
    bitcode::list_half_extension(*module);
  }
  bitcode::write_file(output, bitcode::serialise(*module));
  return 0;
} catch (const std::exception &error) {
  llvm::errs() << "prepare-builtins: error: " << error.what() << '\n';
  return 1;
}
