// The constant address space on NVPTX.
#pragma once

#include <llvm/IR/Module.h>

namespace clx::link {

// A host passes global memory for a kernel's constant pointer, and PTX's ld.const cannot address
// that. So such an argument becomes a global pointer. A table at file scope stays in constant
// memory, and every other constant pointer becomes a generic one, which can lead to either. The
// optimiser narrows a load again wherever it can tell which.
void widen_constant_pointers(llvm::Module &module);

} // namespace clx::link
