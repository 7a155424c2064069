// Running another target's code on a CPU runtime.
#pragma once

#include <llvm/IR/Module.h>

namespace clx::link {

// Makes a module that was linked for a GPU into a spir64 one. Its functions keep the GPU's way of
// passing arguments, so this tests the shipped IR, though not the GPU's code generator.
void retarget_to_cpu(llvm::Module &module);

// SPIR-V's conversions between floating types come back from the translator as calls, such as
// convert_float8. This makes them instructions again, since a runtime may lack those for half.
void restore_float_casts(llvm::Module &module);

} // namespace clx::link
