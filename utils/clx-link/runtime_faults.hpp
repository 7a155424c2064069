// Rewrites that steer a module around the known faults of OpenCL runtimes. None changes its
// meaning.
#pragma once

#include <llvm/IR/Module.h>

namespace clx::link {

// PoCL gives all the work-items of a group the same copy of a struct argument. This makes a kernel
// that may write to one start with a copy of its own.
void copy_written_arguments(llvm::Module &module);

// Intel's CPU runtime garbles a 3-vector, or a struct by value, on its way through a call. This
// marks such calls to be inlined, and says whether there was one.
bool mark_fragile_calls(llvm::Module &module);

} // namespace clx::link
