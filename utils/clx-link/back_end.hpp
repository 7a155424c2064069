// LLVM's code generators for the two GPU families.
#pragma once

#include "options.hpp"

#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

namespace clx::link {

// Throws if options.cpu is not a processor of the target.
std::unique_ptr<llvm::TargetMachine> make_machine(const Options &options);

std::string generate_code(llvm::Module &module, llvm::TargetMachine &machine,
                          llvm::CodeGenFileType type);

} // namespace clx::link
