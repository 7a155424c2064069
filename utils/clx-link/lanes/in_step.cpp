// PoCL runs work-items in lanes only in an innermost loop over them. It can move that loop inside a
// kernel's own, if it sees that all work-items take the same turns.
#include "link.hpp"
#include "steps.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace clx::link {
namespace {

// Each work-item then needs its own place on the stack for a value that outlives a turn.
constexpr unsigned most_kept_values = 48;

constexpr const char *global_id = "_Z13get_global_idj";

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

// The scalars that the loop carries round, or that it is in the way of.
unsigned count_kept(const llvm::Loop &loop, const Values &varying,
                    const llvm::DominatorTree &order) {
  const llvm::BasicBlock *header = loop.getHeader();
  const auto is_later = [&](const llvm::User *user) {
    return !order.properlyDominates(llvm::cast<llvm::Instruction>(user)->getParent(), header);
  };
  unsigned kept = 0;
  for (const llvm::Value *value : varying) {
    const auto *instruction = llvm::cast<llvm::Instruction>(value);
    if (instruction->getParent() == header ? llvm::isa<llvm::PHINode>(instruction)
                                           : order.dominates(instruction->getParent(), header) &&
                                                 llvm::any_of(instruction->users(), is_later))
      kept += lanes_of(instruction->getType());
  }
  return kept;
}

// Whether all work-items come to the loop, and then take the same turns of it, or none.
bool is_taken_alike(const llvm::Loop &loop, const Values &varying,
                    const llvm::PostDominatorTree &joins) {
  if (!loop.isLoopSimplifyForm() || loop.getExitingBlock() == nullptr)
    return false;
  const llvm::BranchInst *guard = loop.getLoopGuardBranch();
  const llvm::BasicBlock *start = guard != nullptr ? guard->getParent() : loop.getLoopPreheader();
  return joins.dominates(start, &start->getParent()->getEntryBlock()) &&
         !varying.contains(start->getTerminator()) &&
         !varying.contains(loop.getExitingBlock()->getTerminator());
}

// In the turns that unrolling leaves over, PoCL can send all work-items the way that the first
// takes.
bool branches_in_cycle(const llvm::Loop &loop) {
  const Forecast turns = forecast(loop);
  return turns.cycle != 1 && turns.branches;
}

// As is what remains of a cuRAND state that saves no normal.
bool is_only_cleared(const llvm::Value &address) {
  return llvm::all_of(address.users(), [](const llvm::User *user) {
    return llvm::isa<llvm::BitCastInst, llvm::GetElementPtrInst>(user)
               ? is_only_cleared(*user)
               : llvm::isa<llvm::MemSetInst>(user) ||
                     llvm::cast<llvm::Instruction>(user)->isLifetimeStartOrEnd();
  });
}

// Around such a loop, PoCL can lose what is stored in a private array (but keeps the words of a
// stream's cache), or misplace the kernel's own barriers. And derive_global_ids reaches only the
// kernel's own calls of get_global_id.
bool is_hazard(const llvm::Instruction &instruction) {
  if (const auto *variable = llvm::dyn_cast<llvm::AllocaInst>(&instruction))
    return !variable->getAllocatedType()->isIntegerTy(64) && !is_only_cleared(*variable);
  static const llvm::Regex name("barrier|(work|sub|wait)_group_|linear_id");
  const llvm::Function *callee = callee_of(instruction);
  return callee != nullptr && (callee->isDeclaration() ? name.match(callee->getName())
                                                       : !callee->hasFnAttribute(rare_path));
}

// Calls a builtin that takes one uint, by its mangled name.
llvm::Value *call_builtin(llvm::IRBuilder<> &builder, const char *name, llvm::Type *result,
                          llvm::Value *argument) {
  llvm::FunctionCallee builtin = builder.GetInsertBlock()->getModule()->getOrInsertFunction(
      name, result, builder.getInt32Ty());
  auto *declared = llvm::cast<llvm::Function>(builtin.getCallee());
  declared->setCallingConv(llvm::CallingConv::SPIR_FUNC);
  declared->setConvergent();
  declared->setDoesNotThrow();
  llvm::CallInst *call = builder.CreateCall(builtin, argument);
  call->setCallingConv(llvm::CallingConv::SPIR_FUNC);
  return call;
}

// Every work-item must reach the block.
void start_with_barrier(llvm::BasicBlock &block) {
  llvm::IRBuilder<> builder(&*block.getFirstInsertionPt());
  call_builtin(builder, "_Z7barrierj", builder.getVoidTy(), builder.getInt32(0));
  // What Clang inferred of the kernel no longer holds.
  llvm::Function &kernel = *block.getParent();
  const llvm::AttributeSet inferred = kernel.getAttributes().getFnAttrs();
  for (const llvm::Attribute &attribute : inferred)
    if (!attribute.isStringAttribute())
      kernel.removeFnAttr(attribute.getKindAsEnum());
  kernel.setConvergent();
  kernel.setDoesNotThrow();
}

// Around a loop in step, PoCL 7.1 can give a group's first work-item the global id that follows the
// last. Its local ids are right.
void derive_global_ids(llvm::Function &kernel) {
  const bool is_uniform =
      kernel.getFnAttribute("uniform-work-group-size").getValueAsString() == "true";
  for (llvm::Instruction &call : llvm::make_early_inc_range(llvm::instructions(kernel))) {
    const llvm::Function *callee = callee_of(call);
    if (callee == nullptr || callee->getName() != global_id)
      continue;
    llvm::IRBuilder<> builder(&call);
    const auto ask = [&](const char *name) {
      return call_builtin(builder, name, call.getType(), call.getOperand(0));
    };
    llvm::Value *id = ask(is_uniform ? "_Z14get_local_sizej" : "_Z23get_enqueued_local_sizej");
    id = builder.CreateMul(id, ask("_Z12get_group_idj"));
    id = builder.CreateAdd(id, ask("_Z17get_global_offsetj"));
    call.replaceAllUsesWith(builder.CreateAdd(id, ask("_Z12get_local_idj")));
    call.eraseFromParent();
  }
}

} // namespace

bool can_run_in_step(llvm::Function &kernel) {
  const llvm::DominatorTree order(kernel);
  const llvm::PostDominatorTree joins(kernel);
  const llvm::LoopInfo loops(order);
  if (loops.empty())
    return true;
  const llvm::Loop &loop = **loops.begin();
  const Values varying = varying_values(kernel, loops);
  // A kernel that another calls may be reached by only some work-items.
  return kernel.use_empty() && joins.root_size() == 1 && loops.getLoopsInPreorder().size() == 1 &&
         llvm::none_of(llvm::instructions(kernel), is_hazard) &&
         is_taken_alike(loop, varying, joins) && !branches_in_cycle(loop) &&
         count_kept(loop, varying, order) <= most_kept_values;
}

void run_in_step(llvm::Function &kernel, Loaded loaded) {
  const llvm::LoopInfo loops{llvm::DominatorTree(kernel)};
  if (loops.empty())
    return;
  const llvm::Loop &loop = **loops.begin();
  count_from_zero(loop);
  // Without a barrier where the ways through and past the loop meet, PoCL copies the rest of the
  // kernel for each, and can mix up the copies.
  const llvm::PostDominatorTree joins(kernel);
  const auto *after = joins.getNode(loop.getHeader());
  while (loop.contains(after->getBlock()) ||
         !joins.dominates(after->getBlock(), &kernel.getEntryBlock()))
    after = after->getIDom();
  start_with_barrier(*after->getBlock());
  if (loaded == Loaded::as_spirv)
    derive_global_ids(kernel);
  else // PoCL 3.1 looks for such a loop only in a kernel that has a barrier before it.
    start_with_barrier(kernel.getEntryBlock());
}

// Each loop's exit comes to depend on the work-item, by a test that none meets.
void keep_out_of_step(llvm::Function &kernel) {
  const llvm::LoopInfo loops{llvm::DominatorTree(kernel)};
  for (const llvm::Loop *loop : loops.getLoopsInPreorder()) {
    llvm::BasicBlock *last = loop->isInnermost() ? loop->getExitingBlock() : nullptr;
    auto *exit = last ? llvm::dyn_cast<llvm::BranchInst>(last->getTerminator()) : nullptr;
    if (exit == nullptr)
      continue;
    llvm::IRBuilder<> builder(&*kernel.getEntryBlock().getTerminator());
    llvm::Value *id = call_builtin(builder, global_id, builder.getInt64Ty(), builder.getInt32(0));
    llvm::Value *never = builder.CreateICmpEQ(id, llvm::Constant::getAllOnesValue(id->getType()));
    builder.SetInsertPoint(exit);
    exit->setCondition(builder.CreateXor(exit->getCondition(), never));
  }
}

} // namespace clx::link
