#include "runtime_faults.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace clx::link {
namespace {

bool only_reads(const llvm::Use &pointer) {
  const llvm::User *user = pointer.getUser();
  if (llvm::isa<llvm::GetElementPtrInst, llvm::BitCastInst, llvm::AddrSpaceCastInst>(user))
    return llvm::all_of(user->uses(), only_reads);
  if (const auto *copy = llvm::dyn_cast<llvm::MemTransferInst>(user))
    return &pointer == &copy->getRawSourceUse();
  if (const auto *call = llvm::dyn_cast<llvm::CallBase>(user))
    return call->isArgOperand(&pointer) && call->isByValArgument(call->getArgOperandNo(&pointer));
  return llvm::isa<llvm::LoadInst>(user);
}

void copy_at_entry(llvm::Argument &argument) {
  llvm::Function &kernel = *argument.getParent();
  llvm::IRBuilder<> builder(&kernel.getEntryBlock(), kernel.getEntryBlock().begin());
  llvm::Type *type = argument.getParamByValType();
  llvm::AllocaInst *copy = builder.CreateAlloca(type);
  copy->setAlignment(std::max(copy->getAlign(), argument.getParamAlign().valueOrOne()));
  argument.replaceAllUsesWith(copy);
  builder.CreateMemCpy(copy, copy->getAlign(), &argument, argument.getParamAlign(),
                       kernel.getParent()->getDataLayout().getTypeAllocSize(type));
}

bool is_triple(const llvm::Type *type) {
  const auto *vector = llvm::dyn_cast<llvm::FixedVectorType>(type);
  return vector != nullptr && vector->getNumElements() == 3;
}

bool is_fragile(const llvm::CallBase &call) {
  const llvm::Function *callee = call.getCalledFunction();
  // The subtypes of a function's type are those of its result and its parameters.
  return callee != nullptr && !callee->isDeclaration() &&
         (call.hasByValArgument() || llvm::any_of(call.getFunctionType()->subtypes(), is_triple));
}

} // namespace

void copy_written_arguments(llvm::Module &module) {
  for (llvm::Function &function : module) {
    if (function.isDeclaration() || function.getCallingConv() != llvm::CallingConv::SPIR_KERNEL)
      continue;
    for (llvm::Argument &argument : function.args())
      if (argument.hasByValAttr() && !llvm::all_of(argument.uses(), only_reads))
        copy_at_entry(argument);
  }
}

bool mark_fragile_calls(llvm::Module &module) {
  bool found = false;
  for (llvm::Function &function : module) {
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      auto *call = llvm::dyn_cast<llvm::CallBase>(&instruction);
      if (call == nullptr || !is_fragile(*call))
        continue;
      call->removeFnAttr(llvm::Attribute::NoInline);
      call->addFnAttr(llvm::Attribute::AlwaysInline);
      found = true;
    }
  }
  return found;
}

} // namespace clx::link
