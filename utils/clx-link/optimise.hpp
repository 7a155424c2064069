// The pass pipelines. Each inlines the library and drops what the kernel does not use.
#pragma once

#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

namespace clx::link {

// LLVM's -O2, tuned for the machine if there is one.
void optimise(llvm::Module &module, llvm::TargetMachine *machine);

// Only that, and tidying whose output SPIR-V can express: -O2 makes types such as i4.
void inline_marked_calls(llvm::Module &module);

// Splits the function's vectors into scalars, with their loads and stores. SPIR-V can express the
// result.
void scalarise(llvm::Function &function);

// Unrolls the ciphers' rounds, and gives the loops that remain their usual form. SPIR-V can express
// the result.
void tidy_loops(llvm::Function &function);

// For SPIR-V that a runtime will not optimise. PoCL then keeps each variable and each value that
// enters a block once for each work-item, on the stack, and copies wide vectors there for every
// fma. This unrolls the ciphers' rounds, drops copies of structs, and splits vectors into lanes.
void spare_the_stack(llvm::Module &module);

} // namespace clx::link
