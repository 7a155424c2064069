// How a loop counts decides whether PoCL takes it into lanes.
#include "steps.hpp"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/PatternMatch.h>

namespace clx::link {
namespace {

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

// Intel's runtime can go wrong in such a loop if it also branches.
void count_by_twos(const llvm::Loop &loop) {
  llvm::PHINode *counter = loop.getCanonicalInductionVariable();
  if (counter != nullptr && loop.isInnermost() && !forecast(loop).branches)
    recount(*counter, loop, 2);
}

} // namespace

void count_from_zero(const llvm::Loop &loop) {
  if (const llvm::ICmpInst *test = loop.isLoopSimplifyForm() ? loop.getLatchCmpInst() : nullptr)
    for (llvm::Value *operand : test->operands())
      recount(*operand, loop, 1);
}

void keep_divisor_loops_scalar(llvm::Module &module) {
  for (llvm::Function &function : module) {
    if (function.isDeclaration())
      continue;
    const llvm::LoopInfo loops{llvm::DominatorTree(function)};
    for (const llvm::Loop *loop : loops.getLoopsInPreorder())
      if (reads_new_divisors(*loop))
        count_by_twos(*loop);
  }
}

} // namespace clx::link
