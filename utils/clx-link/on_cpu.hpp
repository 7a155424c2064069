// Running a GPU target's IR on a CPU runtime.
#pragma once

#include <llvm/IR/Module.h>

namespace clx::link {

// Makes a module that was linked for a GPU into a spir64 one. Its functions keep the GPU's way of
// passing arguments, so this tests the shipped IR, though not the GPU's code generator.
void retarget_to_cpu(llvm::Module &module);

} // namespace clx::link
