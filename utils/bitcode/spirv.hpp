// Mends what the SPIR-V translator would turn into an invalid module.
#pragma once

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace clx::bitcode {

// The types of the module's functions, variables and values, and what those are made of. A half
// counts unless it is only pointed to.
inline bool uses_half(const llvm::Module &module) {
  llvm::SetVector<llvm::Type *> types;
  for (const llvm::GlobalValue &value : module.global_values())
    types.insert(value.getValueType());
  for (const llvm::Function &function : module) {
    for (const llvm::Instruction &instruction : llvm::instructions(function)) {
      const auto *variable = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
      types.insert(variable != nullptr ? variable->getAllocatedType() : instruction.getType());
      for (const llvm::Value *operand : instruction.operands())
        types.insert(operand->getType());
    }
  }
  for (std::size_t i = 0; i < types.size(); ++i)
    for (llvm::Type *part : types[i]->subtypes())
      if (!types[i]->isPointerTy() || !part->isHalfTy())
        types.insert(part);
  return types.count(llvm::Type::getHalfTy(module.getContext())) != 0;
}

// half needs the Float16 capability, but a pointer for vload_half just Float16Buffer. The
// translator asks for Float16 only if the module lists the extension, which Clang no longer does.
// This is the translator's own list: it reads OpenCL's only in a module with a version, which a
// library lacks.
inline void list_half_extension(llvm::Module &module) {
  constexpr const char *list = "spirv.SourceExtension";
  if (llvm::NamedMDNode *inherited = module.getNamedMetadata(list))
    module.eraseNamedMetadata(inherited);
  llvm::LLVMContext &context = module.getContext();
  if (uses_half(module))
    module.getOrInsertNamedMetadata(list)->addOperand(
        llvm::MDNode::get(context, llvm::MDString::get(context, "cl_khr_fp16")));
}

// OpenCL C cannot declare such a variable, so Clang made it, and nothing writes to it.
inline bool is_private_constant(const llvm::GlobalVariable &variable) {
  return variable.getAddressSpace() == 0 && variable.hasPrivateLinkage();
}

// Clang fills an array inside a struct by copying a constant that it puts in the private address
// space, where SPIR-V has no globals. Such a copy becomes a store of the value.
inline void store_private_constants(llvm::Module &module) {
  for (llvm::Function &function : module) {
    for (llvm::Instruction &instruction :
         llvm::make_early_inc_range(llvm::instructions(function))) {
      auto *copy = llvm::dyn_cast<llvm::MemCpyInst>(&instruction);
      auto *source = copy ? llvm::dyn_cast<llvm::GlobalVariable>(copy->getSource()) : nullptr;
      if (source == nullptr || !is_private_constant(*source))
        continue;
      llvm::IRBuilder<> builder(copy);
      llvm::Type *type = source->getValueType();
      if (copy->getLength() != builder.getInt64(module.getDataLayout().getTypeAllocSize(type)))
        continue;
#if LLVM_VERSION_MAJOR == 15
      llvm::Value *destination = builder.CreateBitCast(
          copy->getRawDest(), type->getPointerTo(copy->getDestAddressSpace()));
#else
      llvm::Value *destination = copy->getRawDest();
#endif
      builder.CreateAlignedStore(source->getInitializer(), destination, copy->getDestAlign());
      copy->eraseFromParent();
    }
  }
  for (llvm::GlobalVariable &variable : llvm::make_early_inc_range(module.globals())) {
    variable.removeDeadConstantUsers();
    if (is_private_constant(variable) && variable.use_empty())
      variable.eraseFromParent();
  }
}

// SPIR-V has no poison, and so no instruction to freeze it.
inline void drop_freezes(llvm::Module &module) {
  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::make_early_inc_range(llvm::instructions(function)))
      if (llvm::isa<llvm::FreezeInst>(instruction)) {
        instruction.replaceAllUsesWith(instruction.getOperand(0));
        instruction.eraseFromParent();
      }
}

// SPIR-V has no arithmetic on booleans, which LLVM makes of the last bit of a loop's counter.
inline void lower_boolean_arithmetic(llvm::Module &module) {
  using llvm::Instruction;
  for (llvm::Function &function : module)
    for (Instruction &old : llvm::make_early_inc_range(llvm::instructions(function))) {
      const unsigned opcode = old.getOpcode();
      if (old.getType()->isIntOrIntVectorTy(1) &&
          (opcode == Instruction::Add || opcode == Instruction::Sub || opcode == Instruction::Mul))
        ReplaceInstWithInst(&old,
                            llvm::BinaryOperator::Create(
                                opcode == Instruction::Mul ? Instruction::And : Instruction::Xor,
                                old.getOperand(0), old.getOperand(1)));
    }
}

// SPIR-V wants each block after those that dominate it, and LLVM's passes keep no such order.
inline void order_blocks(llvm::Module &module) {
  for (llvm::Function &function : module) {
    if (function.isDeclaration())
      continue;
    EliminateUnreachableBlocks(function);
    for (llvm::BasicBlock *block : llvm::ReversePostOrderTraversal<llvm::Function *>(&function))
      if (block != &function.back())
        block->moveAfter(&function.back());
  }
}

// A phi lists its block's predecessor once for each case of a switch that leads there, and SPIR-V
// allows it only once. So those cases go through one new block.
inline void merge_switch_edges(llvm::Module &module) {
  for (llvm::Function &function : module) {
    for (llvm::BasicBlock &block : function) {
      auto *choice = llvm::dyn_cast<llvm::SwitchInst>(block.getTerminator());
      for (unsigned i = 0; choice != nullptr && i < choice->getNumSuccessors(); ++i)
        if (llvm::BasicBlock *next = choice->getSuccessor(i);
            !next->phis().empty() && llvm::count(llvm::successors(&block), next) > 1)
          llvm::SplitKnownCriticalEdge(
              choice, i, llvm::CriticalEdgeSplittingOptions().setMergeIdenticalEdges());
    }
  }
}

} // namespace clx::bitcode
