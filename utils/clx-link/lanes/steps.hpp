// The steps of arrange_for_lanes, by the file that has them.
#pragma once

#include "lanes.hpp"

#include <llvm/IR/InstrTypes.h>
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

// vloadN(offset, p) and vstoreN(data, offset, p).
inline bool is_transfer(const llvm::Function &function) {
  static const llvm::Regex name("^_Z[678](vload|vstore)[0-9]");
  return function.isDeclaration() && name.match(function.getName());
}

// choice.cpp

// A kernel that makes narrow draws, and has no vector that is better left whole.
struct NarrowKernel {
  llvm::Function *function;
  std::vector<llvm::Instruction *> draws; // The calls, in it or in what it calls.
  bool has_loop;
  bool draws_much; // A vector or a normal, which is more than a look at a stream's cache.
};

std::vector<NarrowKernel> narrow_kernels(llvm::Module &module, Loaded loaded);

// split.cpp

// Splits the kernel's vectors into scalars. Its calls must be inlined.
void split_vectors(llvm::Function &kernel);

// cycles.cpp

// Unrolls each loop that takes a block of words over several turns, so that every turn uses whole
// blocks. Tells whether there was one.
bool unroll_cycles(llvm::Function &kernel);

// Spells out which low bits a stream's position always has in a loop.
void show_low_bits(llvm::Function &kernel);

// loops.cpp

// Whether all work-items take the same turns of each loop, so that PoCL can run each turn for all
// of them before the next.
bool loops_in_step(llvm::Function &kernel);

// PoCL sees that only in a loop that counts 0, 1, 2.
void count_from_zero(llvm::Function &kernel);

// PoCL 3.1 looks for it only in a kernel that has a barrier.
void start_with_barrier(llvm::Function &kernel);

} // namespace clx::link
