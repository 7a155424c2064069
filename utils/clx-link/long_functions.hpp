// Some of LLVM's passes take time that grows with the square of a function's loads, stores, calls
// or branches.
#pragma once

#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>

#include <memory>

namespace clx::link {

// For each load, the optimiser may search every earlier block for its value. If the kernel as
// written has very many, this shortens the search for the rest of the process.
void bound_load_searches(const llvm::Module &kernel);

// An empty manager for a back end to fill. If the module has a very long function, it steers around
// those passes.
std::unique_ptr<llvm::legacy::PassManager> make_back_end_passes(const llvm::Module &module);

} // namespace clx::link
