// A CPU runtime runs neighbouring work-items in the lanes of its vector unit, but only in a kernel
// that has no vector types. A draw of up to four values has too little parallel work of its own, so
// a kernel that makes one is several times faster as scalar code.
#pragma once

#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Regex.h>

#include <vector>

namespace clx::link {

inline unsigned lanes_of(const llvm::Type *type) {
  const auto *vector = llvm::dyn_cast<llvm::FixedVectorType>(type);
  return vector != nullptr ? vector->getNumElements() : 1;
}

// The function that the instruction calls by name, if it is such a call.
inline llvm::Function *callee_of(const llvm::Instruction &instruction) {
  const auto *call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  return call != nullptr ? call->getCalledFunction() : nullptr;
}

// vload4(offset, p) and vstore4(data, offset, p), and their narrower forms.
inline bool is_transfer(const llvm::Function &function) {
  static const llvm::Regex name("^_Z(6vload|7vstore)[234]");
  return function.isDeclaration() && name.match(function.getName());
}

// What a module is written as. PoCL 3.1, which loads only bitcode, takes fewer kernels into lanes
// than PoCL 7 and Intel's runtime, which load SPIR-V.
enum class Loaded { as_bitcode, as_spirv };

// The kernels that make such a draw, and have no vector that is better left whole. It reads the
// calls, so the library must not be inlined yet.
std::vector<llvm::Function *> kernels_for_lanes(llvm::Module &module, Loaded loaded);

// Inlines what these kernels call, and splits their vectors into scalars.
void split_vectors(const std::vector<llvm::Function *> &kernels);

// PoCL 3.1 would make vectors again, starting from adjacent stores. It cannot see through a freeze,
// which SPIR-V lacks.
void keep_stores_apart(const std::vector<llvm::Function *> &kernels);

} // namespace clx::link
