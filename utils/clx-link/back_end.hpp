// LLVM's code generators for the two GPU families.
#pragma once

#include "options.hpp"

#include <llvm/IR/Module.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Target/TargetMachine.h>

namespace clx::link {

// Throws if this LLVM was built without it.
const llvm::Target &find_back_end(const std::string &triple);

std::unique_ptr<llvm::TargetMachine> make_machine(const Options &options);

std::string generate_code(llvm::Module &module, llvm::TargetMachine &machine,
                          llvm::CodeGenFileType type);

} // namespace clx::link
