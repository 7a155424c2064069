// What the SPIR-V translator needs to be told.
#pragma once

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include <algorithm>

namespace clx::bitcode {

inline bool is_half(const llvm::Value &value) {
  return value.getType()->getScalarType()->isHalfTy();
}

// Computing with half needs the Float16 capability. The translator asks for it only if the module
// lists the extension, which Clang no longer does. vload_half needs just Float16Buffer.
inline void list_half_extension(llvm::Module &module) {
  if (llvm::NamedMDNode *inherited = module.getNamedMetadata("opencl.used.extensions"))
    module.eraseNamedMetadata(inherited);
  const auto has_half_value = [](const llvm::Function &function) {
    return std::any_of(llvm::inst_begin(function), llvm::inst_end(function), is_half);
  };
  if (std::none_of(module.begin(), module.end(), has_half_value))
    return;
  llvm::LLVMContext &context = module.getContext();
  module.getOrInsertNamedMetadata("opencl.used.extensions")
      ->addOperand(llvm::MDNode::get(context, llvm::MDString::get(context, "cl_khr_fp16")));
}

} // namespace clx::bitcode
