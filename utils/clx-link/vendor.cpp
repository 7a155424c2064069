#include "vendor.hpp"

#include "bitcode/files.hpp"
#include "bitcode/llvm_versions.hpp"
#include "config.hpp"
#include "link.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Regex.h>

#include <stdexcept>

namespace clx::link {
namespace {

void link_packaged(llvm::Module &kernel, const std::string &path, const std::string &package) {
  if (!has_undefined_symbols(kernel))
    return;
  if (!llvm::sys::fs::exists(path))
    throw std::runtime_error("the target's builtins need '" + path + "'; install the package " +
                             package);
  auto library = bitcode::open_module(path, kernel.getContext());
  // libclc forces nearly all of its functions inline.
  for (llvm::Function &function : *library)
    if (!function.isDeclaration() && function.hasFnAttribute(llvm::Attribute::AlwaysInline))
      function.addFnAttr(common_path);
  link_needed(kernel, std::move(library));
}

void define_if_used(llvm::Module &module, const char *name, unsigned value) {
  llvm::GlobalVariable *variable = module.getNamedGlobal(name);
  if (variable == nullptr || !variable->isDeclaration())
    return;
  variable->setInitializer(llvm::ConstantInt::get(variable->getValueType(), value));
  variable->setLinkage(llvm::GlobalValue::InternalLinkage);
}

// ROCm's code reads its configuration from constants. It ships a small library for each value,
// but not for every processor.
void configure_rocm(llvm::Module &module, const Options &options) {
  const llvm::AMDGPU::IsaVersion isa = llvm::AMDGPU::getIsaVersion(options.cpu);
  const auto given = [&](const char *option) { return options.has_compiler_option(option); };
  const bool relaxed = given("-cl-fast-relaxed-math");
  define_if_used(module, "__oclc_ISA_version", isa.Major * 1000 + isa.Minor * 100 + isa.Stepping);
  define_if_used(module, "__oclc_ABI_version", 400);
  define_if_used(module, "__oclc_wavefrontsize64", isa.Major < 10);
  define_if_used(module, "__oclc_daz_opt", given("-cl-denorms-are-zero"));
  define_if_used(module, "__oclc_finite_only_opt", relaxed || given("-cl-finite-math-only"));
  define_if_used(module, "__oclc_unsafe_math_opt",
                 relaxed || given("-cl-unsafe-math-optimizations"));
  define_if_used(module, "__oclc_correctly_rounded_sqrt32",
                 given("-cl-fp32-correctly-rounded-divide-sqrt"));
}

} // namespace

void hide_unusable_builtins(llvm::Module &kernel, const llvm::TargetMachine &machine) {
  // ROCm's printf is a stub, and LLVM's pass that replaces it crashes or drops the kernel's code.
  std::string pattern = "^printf$";
  const llvm::MCSubtargetInfo &processor = *machine.getMCSubtargetInfo();
  if (!processor.checkFeatures("+image-insts"))
    pattern += "|^_Z[0-9]+(read|write)_image";
  else if (!processor.checkFeatures("+extended-image-insts"))
    pattern += "|^_Z[0-9]+read_image.*ocl_sampler";
  const llvm::Regex unusable(pattern);
  for (llvm::Function &function : kernel)
    if (function.isDeclaration() && unusable.match(function.getName()))
      hide_name(function);
}

void link_vendor_builtins(llvm::Module &kernel, const Options &options) {
  if (options.family == Family::nvptx) {
    link_packaged(kernel, std::string(config::libclc_dir) + "/nvptx64--nvidiacl.bc", "libclc-15");
    return;
  }
  for (const char *name : {"/opencl.bc", "/ocml.bc", "/ockl.bc"})
    link_packaged(kernel, std::string(config::rocm_dir) + name, "rocm-device-libs");
  configure_rocm(kernel, options);
}

} // namespace clx::link
