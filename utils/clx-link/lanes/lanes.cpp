#include "link.hpp"
#include "optimise.hpp"
#include "steps.hpp"

#include <llvm/IR/InstIterator.h>

namespace clx::link {
namespace {

constexpr int deepest_call = 16;

enum class RarePaths { left_as_calls, inlined };

// Marks the kernel's own calls for inlining, and tells whether it had any.
bool mark_calls(llvm::Function &kernel, RarePaths rare) {
  bool found = false;
  for (llvm::Instruction &instruction : llvm::instructions(kernel)) {
    const llvm::Function *callee = callee_of(instruction);
    if (callee == nullptr || callee->isDeclaration())
      continue;
    auto *call = llvm::cast<llvm::CallBase>(&instruction);
    if (call->getAttributes().hasFnAttr(llvm::Attribute::AlwaysInline) ||
        (callee->hasFnAttribute(llvm::Attribute::NoInline) &&
         (rare == RarePaths::left_as_calls || !callee->hasFnAttribute(rare_path))))
      continue;
    call->removeFnAttr(llvm::Attribute::NoInline);
    call->addFnAttr(llvm::Attribute::AlwaysInline);
    found = true;
  }
  return found;
}

void inline_calls(const std::vector<NarrowKernel> &kernels, RarePaths rare) {
  const auto mark = [&](const NarrowKernel &kernel) { return mark_calls(*kernel.function, rare); };
  // A recursive function, which OpenCL forbids, would never be done.
  for (int depth = 0; depth < deepest_call && llvm::count_if(kernels, mark) != 0; ++depth)
    inline_marked_calls(*kernels.front().function->getParent());
}

// Prepares the kernel's loops, and tells whether it is then faster in scalars.
bool arrange_loops(const NarrowKernel &kernel, Loaded loaded) {
  llvm::Function &function = *kernel.function;
  tidy_loops(function);
  const bool in_step = can_run_in_step(function);
  // Intel's runtime runs any loop in lanes.
  const bool may_gain = in_step || loaded == Loaded::as_spirv;
  const bool unrolled = may_gain && unroll_cycle(function);
  if (unrolled)
    tidy_loops(function);
  const bool gains = may_gain && (kernel.draws_much || unrolled);
  if (in_step && gains)
    run_in_step(function, loaded);
  else if (loaded == Loaded::as_spirv && !unrolled) // An unrolled loop does not count by ones.
    keep_out_of_step(function);
  show_low_bits(function);
  return gains;
}

} // namespace

std::vector<llvm::Function *> arrange_for_lanes(llvm::Module &module, Loaded loaded) {
  std::vector<NarrowKernel> kernels = narrow_kernels(module, loaded);
  if (loaded == Loaded::as_bitcode)
    for (const NarrowKernel &kernel : kernels)
      for (llvm::Instruction *draw : kernel.draws)
        hide_origin(*draw);

  inline_calls(kernels, RarePaths::left_as_calls);
  std::erase_if(kernels, [&](const NarrowKernel &kernel) {
    return kernel.has_loop && !arrange_loops(kernel, loaded);
  });

  inline_calls(kernels, RarePaths::inlined); // A call would keep the kernel out of lanes.
  std::vector<llvm::Function *> split;
  for (const NarrowKernel &kernel : kernels) {
    split_vectors(*kernel.function);
    split.push_back(kernel.function);
  }
  return split;
}

} // namespace clx::link
