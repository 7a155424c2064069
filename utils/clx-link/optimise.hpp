// The pass pipelines. Each inlines the library and drops what the kernel does not use.
#pragma once

#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

namespace clx::link {

// LLVM's -O2, tuned for the machine if there is one.
void optimise(llvm::Module &module, llvm::TargetMachine *machine);

// Only that, and tidying whose output SPIR-V can express: -O2 makes types such as i4.
void inline_marked_calls(llvm::Module &module);

} // namespace clx::link
