// A CPU runtime runs neighbouring work-items in the lanes of its vector unit, but only in a kernel
// that has no vector types. A draw of up to four values has too little parallel work of its own, so
// a kernel that makes one is several times faster as scalar code.
#pragma once

#include <llvm/IR/Module.h>

#include <vector>

namespace clx::link {

// What a module is written as. PoCL 3.1, which loads only bitcode, takes fewer kernels into lanes
// than PoCL 7 and Intel's runtime, which load SPIR-V.
enum class Loaded { as_bitcode, as_spirv };

// Rewrites the kernels that gain from it, and gives those. It reads their calls, so the library
// must not be inlined yet.
std::vector<llvm::Function *> arrange_for_lanes(llvm::Module &module, Loaded loaded);

// PoCL 3.1 would join their scalars into vectors again. This comes after the optimiser.
void keep_scalars_apart(const std::vector<llvm::Function *> &kernels);

// In lanes, PoCL 7 would gather each member of a divisor that a loop takes from an array, which is
// several times slower than scalar code. It reads loops' counters, so the library must be inlined.
void keep_divisor_loops_scalar(llvm::Module &module);

} // namespace clx::link
