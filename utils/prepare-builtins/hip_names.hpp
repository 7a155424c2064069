// OpenCL C spells the generic address space in a symbol for AMDGPU, and HIP does not.
#pragma once

#include <llvm/IR/Module.h>

namespace clx::prepare {

// Defines each export that takes a generic pointer under HIP's symbol too.
void add_hip_names(llvm::Module &library);

} // namespace clx::prepare
