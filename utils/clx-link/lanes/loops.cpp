// PoCL runs work-items in lanes only in an innermost loop over them. It can move that loop inside a
// kernel's own, if it sees that all work-items take the same turns.
#include "steps.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>

namespace clx::link {
namespace {

// Each work-item then needs its own place on the stack for a value that outlives a turn.
constexpr unsigned most_kept_values = 48;
constexpr std::uint64_t largest_kept_value = 16; // Bytes.

using Values = llvm::SetVector<const llvm::Value *>;

// All that may differ between work-items, and a little more.
Values varying_values(const llvm::Function &kernel, const llvm::LoopInfo &loops) {
  Values varying;
  for (const llvm::Instruction &instruction : llvm::instructions(kernel)) {
    const llvm::Function *callee = callee_of(instruction);
    const llvm::BasicBlock *block = instruction.getParent();
    if ((callee != nullptr && !callee->isIntrinsic()) || instruction.isVolatile() ||
        llvm::isa<llvm::AllocaInst>(instruction) ||
        (llvm::isa<llvm::PHINode>(instruction) && !loops.isLoopHeader(block) &&
         block->getSinglePredecessor() == nullptr))
      varying.insert(&instruction);
  }
  for (std::size_t i = 0; i < varying.size(); ++i)
    varying.insert(varying[i]->user_begin(), varying[i]->user_end());
  return varying;
}

// Those that the loop carries round, or that it is in the way of.
unsigned count_kept(const llvm::Loop &loop, const Values &varying,
                    const llvm::DominatorTree &order) {
  const llvm::BasicBlock *header = loop.getHeader();
  const auto is_later = [&](const llvm::User *user) {
    return !order.properlyDominates(llvm::cast<llvm::Instruction>(user)->getParent(), header);
  };
  return llvm::count_if(varying, [&](const llvm::Value *value) {
    const auto *instruction = llvm::cast<llvm::Instruction>(value);
    return instruction->getParent() == header ? llvm::isa<llvm::PHINode>(instruction)
                                              : order.dominates(instruction->getParent(), header) &&
                                                    llvm::any_of(instruction->users(), is_later);
  });
}

bool is_large_variable(const llvm::Instruction &instruction) {
  const auto *variable = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
  return variable != nullptr && instruction.getModule()->getDataLayout().getTypeAllocSize(
                                    variable->getAllocatedType()) > largest_kept_value;
}

// Whether a branch that differs between work-items decides if they reach the block.
bool only_some_reach(const llvm::BasicBlock &block, const Values &varying,
                     const llvm::DominatorTree &order, const llvm::PostDominatorTree &joins) {
  for (const auto *node = order.getNode(&block); node->getIDom() != nullptr;
       node = node->getIDom()) {
    const llvm::BasicBlock *above = node->getIDom()->getBlock();
    if (!joins.dominates(node->getBlock(), above) &&
        (node->getBlock()->getSinglePredecessor() == nullptr ||
         varying.contains(above->getTerminator())))
      return true;
  }
  return false;
}

// A value as another plus a constant.
struct Sum {
  llvm::Value *base;
  std::uint64_t offset = 0;
};

Sum as_sum(llvm::Value *value) {
  using namespace llvm::PatternMatch;
  Sum sum{value};
  llvm::Value *rest = nullptr;
  for (std::uint64_t step = 0; match(sum.base, m_Add(m_Value(rest), m_ConstantInt(step)));)
    sum = {rest, sum.offset + step};
  return sum;
}

// If the value is a variable that the loop steps by a constant, derives it from a new counter,
// which starts at 0 and steps by `stride`. That is 1 or 2; no loop takes 2^63 turns.
void recount(llvm::Value &value, const llvm::Loop &loop, unsigned stride) {
  auto *variable = llvm::dyn_cast<llvm::PHINode>(as_sum(&value).base);
  if (variable == nullptr || variable->getParent() != loop.getHeader())
    return;
  const Sum next = as_sum(variable->getIncomingValueForBlock(loop.getLoopLatch()));
  if (next.base != variable || !variable->getType()->isIntegerTy())
    return;
  llvm::IRBuilder<> builder(&loop.getHeader()->front());
  llvm::Type *type = variable->getType(), *counted = stride == 1 ? type : builder.getInt64Ty();
  llvm::PHINode *counter = builder.CreatePHI(counted, 2);
  counter->addIncoming(llvm::ConstantInt::get(counted, 0), loop.getLoopPredecessor());
  builder.SetInsertPoint(loop.getLoopLatch()->getTerminator());
  counter->addIncoming(builder.CreateAdd(counter, llvm::ConstantInt::get(counted, stride)),
                       loop.getLoopLatch());
  builder.SetInsertPoint(&*loop.getHeader()->getFirstInsertionPt());
  llvm::Value *turn = builder.CreateZExtOrTrunc(builder.CreateLShr(counter, stride / 2), type);
  variable->replaceAllUsesWith(
      builder.CreateAdd(variable->getIncomingValueForBlock(loop.getLoopPredecessor()),
                        builder.CreateMul(turn, llvm::ConstantInt::get(type, next.offset))));
  variable->eraseFromParent();
}

bool reads_new_divisors(const llvm::Loop &loop) {
  const auto finds_divisor = [&](const llvm::Instruction &instruction) {
    const auto *address = llvm::dyn_cast<llvm::GetElementPtrInst>(&instruction);
    const auto *type =
        address ? llvm::dyn_cast<llvm::StructType>(address->getResultElementType()) : nullptr;
    static const llvm::Regex name(R"(^struct\.clx_(index_)?divisor)");
    return type != nullptr && type->hasName() && name.match(type->getName()) &&
           !address->hasAllConstantIndices() && !loop.hasLoopInvariantOperands(address);
  };
  return llvm::any_of(loop.blocks(),
                      [&](const auto *block) { return llvm::any_of(*block, finds_divisor); });
}

} // namespace

void keep_divisor_loops_scalar(llvm::Module &module) {
  for (llvm::Function &function : module) {
    if (function.isDeclaration())
      continue;
    const llvm::LoopInfo loops{llvm::DominatorTree(function)};
    for (const llvm::Loop *loop : loops.getLoopsInPreorder()) {
      llvm::PHINode *counter = loop->getCanonicalInductionVariable();
      if (counter == nullptr || !reads_new_divisors(*loop))
        continue;
      recount(*counter, *loop, 2);
    }
  }
}

bool loops_in_step(llvm::Function &kernel) {
  const llvm::DominatorTree order(kernel);
  const llvm::PostDominatorTree joins(kernel);
  const llvm::LoopInfo loops(order);
  const Values varying = varying_values(kernel, loops);
  const auto is_in_step = [&](const llvm::Loop *loop) {
    return loop->isInnermost() && loop->isLoopSimplifyForm() &&
           loop->getExitingBlock() != nullptr &&
           !varying.contains(loop->getExitingBlock()->getTerminator()) &&
           !only_some_reach(*loop->getLoopPreheader(), varying, order, joins) &&
           count_kept(*loop, varying, order) <= most_kept_values;
  };
  // A kernel that another calls may be reached by only some work-items.
  return kernel.use_empty() && llvm::none_of(llvm::instructions(kernel), is_large_variable) &&
         llvm::all_of(loops, is_in_step);
}

void count_from_zero(llvm::Function &kernel) {
  const llvm::LoopInfo loops{llvm::DominatorTree(kernel)};
  for (const llvm::Loop *loop : loops)
    if (const llvm::ICmpInst *test = loop->isLoopSimplifyForm() ? loop->getLatchCmpInst() : nullptr)
      for (llvm::Value *operand : test->operands())
        recount(*operand, *loop, 1);
}

void start_with_barrier(llvm::Function &kernel) {
  llvm::IRBuilder<> builder(&*kernel.getEntryBlock().getFirstInsertionPt());
  llvm::FunctionCallee barrier = kernel.getParent()->getOrInsertFunction(
      "_Z7barrierj", builder.getVoidTy(), builder.getInt32Ty());
  auto *declared = llvm::cast<llvm::Function>(barrier.getCallee());
  declared->setCallingConv(llvm::CallingConv::SPIR_FUNC);
  declared->setConvergent();
  declared->setDoesNotThrow();
  builder.CreateCall(barrier, builder.getInt32(0))->setCallingConv(llvm::CallingConv::SPIR_FUNC);
  // What Clang inferred of the kernel no longer holds.
  const llvm::AttributeSet inferred = kernel.getAttributes().getFnAttrs();
  for (const llvm::Attribute &attribute : inferred)
    if (!attribute.isStringAttribute())
      kernel.removeFnAttr(attribute.getKindAsEnum());
  kernel.setConvergent();
  kernel.setDoesNotThrow();
}

} // namespace clx::link
