// Translating a module to SPIR-V.
#pragma once

#include <llvm/IR/Module.h>

#include <string>

namespace clx::link {

// The translator crashes on the calls that it lacks, without naming them. If those are the cause,
// this throws an error that does.
std::string to_spirv(const llvm::Module &module);

} // namespace clx::link
