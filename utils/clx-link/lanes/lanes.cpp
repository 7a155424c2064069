#include "link.hpp"
#include "optimise.hpp"
#include "steps.hpp"

#include <llvm/IR/IRBuilder.h>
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

// PoCL 3.1 pairs like scalars into vectors before it makes its loop over work-items, and would undo
// the split. It cannot look through a freeze, which changes no value.
void hide_origin(llvm::Instruction &draw) {
  if (!draw.getType()->isFPOrFPVectorTy())
    return;
  llvm::Value *frozen = llvm::IRBuilder<>(draw.getNextNode()).CreateFreeze(&draw);
  draw.replaceUsesWithIf(frozen, [&](const llvm::Use &use) { return use.getUser() != frozen; });
}

// Nor does it pair stores or sums in a function that prefers no vectors. Its loop over work-items
// is in another function, which does not inherit that.
void prefer_no_vectors(llvm::Function &kernel) {
  kernel.addFnAttr("prefer-vector-width", "1");
  // Intel's runtime would then halve this function's registers, and garble its calls in lanes.
  kernel.addFnAttr("min-legal-vector-width", "512");
}

// Prepares the kernel's loops, and tells whether it is then faster in scalars.
bool arrange_loops(const NarrowKernel &kernel, Loaded loaded) {
  llvm::Function &function = *kernel.function;
  tidy_loops(function);
  const bool in_step = loops_in_step(function);
  const bool unrolled = unroll_cycles(function);
  if (unrolled)
    tidy_loops(function);
  if (in_step)
    count_from_zero(function);
  show_low_bits(function);

  const bool gains = kernel.draws_much || unrolled;
  if (loaded == Loaded::as_spirv) // Intel's runtime runs any loop in lanes.
    return gains;
  if (gains && in_step)
    start_with_barrier(function);
  return gains && in_step;
}

} // namespace

void arrange_for_lanes(llvm::Module &module, Loaded loaded) {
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
  for (const NarrowKernel &kernel : kernels) {
    split_vectors(*kernel.function);
    if (loaded == Loaded::as_bitcode)
      prefer_no_vectors(*kernel.function);
  }
}

} // namespace clx::link
