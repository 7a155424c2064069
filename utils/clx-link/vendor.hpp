// The OpenCL builtins of a GPU, such as get_global_id: libclc's for NVPTX and ROCm's for AMDGPU.
#pragma once

#include "options.hpp"

#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

namespace clx::link {

// Some of ROCm's builtins link, and then do not work. Hidden from the linker and the back end, they
// stay undefined if a call survives, and so are refused by name.
void hide_unusable_builtins(llvm::Module &kernel, const llvm::TargetMachine &machine);

// The first definition wins, so this comes after libclx. A library that the kernel has no need of
// does not have to be installed.
void link_vendor_builtins(llvm::Module &kernel, const Options &options);

} // namespace clx::link
