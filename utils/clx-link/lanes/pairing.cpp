// PoCL 3.1 pairs like scalars into vectors before it makes its loop over work-items, and would undo
// the split. It cannot look through a freeze, which changes no value.
#include "steps.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

namespace clx::link {
namespace {

void freeze_stored_values(llvm::Function &kernel) {
  for (llvm::Instruction &instruction : llvm::instructions(kernel))
    if (auto *store = llvm::dyn_cast<llvm::StoreInst>(&instruction);
        store != nullptr && llvm::isa<llvm::Instruction>(store->getValueOperand()) &&
        !store->getValueOperand()->getType()->isPointerTy())
      store->setOperand(0, llvm::IRBuilder<>(store).CreateFreeze(store->getValueOperand()));
}

bool calls_out(const llvm::Instruction &instruction) {
  static const llvm::Regex query("^_Z[0-9]+get_");
  const llvm::Function *callee = callee_of(instruction);
  return callee != nullptr && !callee->isIntrinsic() &&
         !(callee->isDeclaration() && query.match(callee->getName()));
}

// Then nothing is paired, and the loop over work-items is in a function that does not inherit the
// preference. But Intel's compiler divides by that width if it vectorises a loop of the kernel's,
// and without the second attribute it would halve the registers.
void prefer_no_vectors(llvm::Function &kernel) {
  kernel.addFnAttr("prefer-vector-width", "1");
  kernel.addFnAttr("min-legal-vector-width", "512");
}

} // namespace

void hide_origin(llvm::Instruction &draw) {
  if (!draw.getType()->isFPOrFPVectorTy())
    return;
  llvm::Value *frozen = llvm::IRBuilder<>(draw.getNextNode()).CreateFreeze(&draw);
  draw.replaceUsesWithIf(frozen, [&](const llvm::Use &use) { return use.getUser() != frozen; });
}

void keep_scalars_apart(const std::vector<llvm::Function *> &kernels) {
  for (llvm::Function *kernel : kernels)
    if (has_loop(*kernel) || !kernel->use_empty() ||
        llvm::any_of(llvm::instructions(*kernel), calls_out))
      freeze_stored_values(*kernel);
    else
      prefer_no_vectors(*kernel);
}

} // namespace clx::link
