// The OpenCL builtins of a GPU, such as get_global_id: libclc's for NVPTX and ROCm's for AMDGPU.
#pragma once

#include "options.hpp"

#include <llvm/IR/Module.h>

namespace clx::link {

// The first definition wins, so this comes after libclx. A library that the kernel has no need of
// does not have to be installed.
void link_vendor_builtins(llvm::Module &kernel, const Options &options);

} // namespace clx::link
