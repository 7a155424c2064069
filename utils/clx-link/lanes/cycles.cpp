// A scalar draw asks whether its block is used up, and in a loop the answers repeat. In lanes, a
// runtime would compute a block each time whatever the answer. Unrolled by one whole cycle, the
// loop has nothing to ask.
#include "bitcode/llvm_versions.hpp"
#include "steps.hpp"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/InstructionSimplify.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/OptimizationRemarkEmitter.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/Analysis/ScalarEvolution.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Support/KnownBits.h>
#include <llvm/Transforms/Utils/LoopUtils.h>
#include <llvm/Transforms/Utils/UnrollLoop.h>

#include <array>

namespace clx::link {
namespace {

// A stream's cache holds eight words.
constexpr unsigned longest_cycle = 8;
// In instructions, before the tests fold away. It bounds the time to build.
constexpr unsigned largest_unrolled_loop = 12000;

// Runs a loop on paper, with the integers that are the same in every launch.
class Rehearsal {
public:
  Rehearsal(const llvm::Loop &loop, const llvm::PostDominatorTree &joins)
      : loop_(loop), joins_(joins), from_(loop.getLoopPreheader()) {}

  // The way that the next turn takes, which passes over each branch that depends on the launch.
  std::vector<llvm::BasicBlock *> take_turn() {
    std::vector<llvm::BasicBlock *> way;
    llvm::BasicBlock *block = loop_.getHeader();
    do {
      way.push_back(block);
      evaluate(*block);
      block = leave(*block);
    } while (block != nullptr && block != loop_.getHeader() && loop_.contains(block) &&
             way.size() < loop_.getNumBlocks());
    return way;
  }

  [[nodiscard]] bool passed_over_branch() const { return passed_over_branch_; }

private:
  [[nodiscard]] llvm::Value *value_of(llvm::Value *value) const {
    llvm::Value *known = known_.lookup(value);
    return known != nullptr ? known : value;
  }

  void evaluate(llvm::BasicBlock &block) {
    llvm::SmallVector<std::pair<llvm::Value *, llvm::Value *>> entering;
    for (llvm::PHINode &phi : block.phis())
      entering.emplace_back(&phi, from_ ? value_of(phi.getIncomingValueForBlock(from_)) : nullptr);
    for (const auto &[phi, value] : entering)
      known_[phi] = llvm::dyn_cast_or_null<llvm::ConstantInt>(value);

    for (llvm::Instruction &instruction : block) {
      if (llvm::isa<llvm::PHINode>(instruction) || !instruction.getType()->isIntegerTy())
        continue;
      llvm::SmallVector<llvm::Value *> operands;
      for (llvm::Value *operand : instruction.operands())
        operands.push_back(value_of(operand));
      known_[&instruction] =
          llvm::dyn_cast_or_null<llvm::ConstantInt>(simplifyInstructionWithOperands(
              &instruction, operands, block.getModule()->getDataLayout()));
    }
  }

  llvm::BasicBlock *leave(llvm::BasicBlock &block) {
    from_ = &block;
    const auto stays = [&](const llvm::BasicBlock *next) { return loop_.contains(next); };
    if (llvm::count_if(llvm::successors(&block), stays) == 1)
      return *llvm::find_if(llvm::successors(&block), stays);
    if (auto *branch = llvm::dyn_cast<llvm::BranchInst>(block.getTerminator()))
      if (auto *condition = llvm::dyn_cast<llvm::ConstantInt>(value_of(branch->getCondition())))
        return branch->getSuccessor(condition->isOne() ? 0 : 1);
    from_ = nullptr;
    passed_over_branch_ = true;
    return joins_.getNode(&block)->getIDom()->getBlock();
  }

  const llvm::Loop &loop_;
  const llvm::PostDominatorTree &joins_;
  llvm::BasicBlock *from_; // The last block, if it is known.
  llvm::DenseMap<const llvm::Value *, llvm::ConstantInt *> known_;
  bool passed_over_branch_ = false;
};

unsigned size_of(const llvm::Loop &loop) {
  unsigned size = 0;
  for (const llvm::BasicBlock *block : loop.blocks())
    size += block->size();
  return size;
}

// Clang supposes that any call may be a barrier, which forbids unrolling with turns left over. A
// function of its arguments alone is none.
void free_pure_calls(const llvm::Loop &loop) {
  for (llvm::BasicBlock *block : loop.blocks())
    for (llvm::Instruction &instruction : *block)
      if (llvm::Function *callee = callee_of(instruction);
          callee && callee->doesNotAccessMemory()) {
        callee->setNotConvergent();
        llvm::cast<llvm::CallBase>(instruction).removeFnAttr(llvm::Attribute::Convergent);
      }
}

bool may_synchronise(const llvm::BasicBlock *block) {
  return llvm::any_of(*block, [](const llvm::Instruction &instruction) {
    const auto *call = llvm::dyn_cast<llvm::CallBase>(&instruction);
    return call != nullptr && call->isConvergent();
  });
}

// The values that an integer can have modulo longest_cycle, as a set of bits.
using Endings = std::uint8_t;
using EndingsOf = llvm::DenseMap<const llvm::Value *, Endings>;

Endings endings_of(const llvm::Value *value, const EndingsOf &found,
                   const llvm::DataLayout &layout) {
  if (const auto entry = found.find(value); entry != found.end())
    return entry->second;
  const llvm::KnownBits bits = computeKnownBits(value, layout);
  Endings endings = 0;
  for (unsigned i = 0; i < longest_cycle; ++i)
    if ((i & bits.Zero.getZExtValue()) == 0 && (~i & bits.One.getZExtValue()) % longest_cycle == 0)
      endings |= 1U << i;
  return endings;
}

// A position moves by sums, and is rounded by masks.
bool may_move_position(const llvm::Instruction &instruction) {
  using llvm::Instruction;
  return instruction.getType()->isIntegerTy(64) &&
         llvm::is_contained(
             std::array<unsigned, 3>{Instruction::PHI, Instruction::Add, Instruction::And},
             instruction.getOpcode());
}

Endings endings_after(const llvm::Instruction &step, const EndingsOf &found) {
  const llvm::DataLayout &layout = step.getModule()->getDataLayout();
  Endings result = 0;
  if (llvm::isa<llvm::PHINode>(step)) {
    for (const llvm::Value *value : step.operands())
      result |= endings_of(value, found, layout);
    return result;
  }
  const Endings left = endings_of(step.getOperand(0), found, layout);
  const Endings right = endings_of(step.getOperand(1), found, layout);
  for (unsigned a = 0; a < longest_cycle; ++a)
    for (unsigned b = 0; b < longest_cycle; ++b)
      if ((left >> a & right >> b & 1) != 0)
        result |=
            1U << (step.getOpcode() == llvm::Instruction::Add ? a + b : a & b) % longest_cycle;
  return result;
}

// Makes the bits that all of these endings share into constants, unless LLVM knows them.
void spell_out(llvm::Instruction &step, Endings endings) {
  std::uint64_t zeros = longest_cycle - 1, ones = longest_cycle - 1;
  for (unsigned i = 0; i < longest_cycle; ++i)
    if ((endings >> i & 1) != 0) {
      zeros &= ~i;
      ones &= i;
    }
  const llvm::KnownBits known = computeKnownBits(&step, step.getModule()->getDataLayout());
  if (((zeros | ones) & ~(known.Zero | known.One).getZExtValue()) == 0)
    return;
  llvm::IRBuilder<> builder(llvm::isa<llvm::PHINode>(step)
                                ? &*step.getParent()->getFirstInsertionPt()
                                : step.getNextNode());
  llvm::Value *masked = builder.CreateAnd(&step, ~(zeros | ones));
  step.replaceUsesWithIf(builder.CreateOr(masked, ones),
                         [&](const llvm::Use &use) { return use.getUser() != masked; });
}

} // namespace

Forecast forecast(const llvm::Loop &loop) {
  const llvm::PostDominatorTree joins(*loop.getHeader()->getParent());
  Rehearsal rehearsal(loop, joins);
  std::array<std::vector<llvm::BasicBlock *>, std::size_t{2} * longest_cycle> ways;
  rehearsal.take_turn(); // The first may differ, as the cache starts empty.
  std::ranges::generate(ways, [&] { return rehearsal.take_turn(); });
  for (unsigned turns = 1; turns <= longest_cycle; turns *= 2)
    if (std::equal(ways.begin() + turns, ways.end(), ways.begin()))
      return {turns, rehearsal.passed_over_branch()};
  return {1, rehearsal.passed_over_branch()};
}

// With several loops, PoCL would copy the turns that are left over until a build took minutes.
bool unroll_cycle(llvm::Function &kernel) {
  llvm::DominatorTree order(kernel);
  llvm::LoopInfo loops(order);
  const auto nest = loops.getLoopsInPreorder();
  if (nest.empty() || nest.back()->getLoopDepth() != nest.size())
    return false;
  llvm::Loop *loop = nest.back();
  if (!loop->isLoopSimplifyForm() || llvm::hasUnrollTransformation(loop) != llvm::TM_Unspecified)
    return false;
  const unsigned turns = forecast(*loop).cycle;
  if (turns == 1 || turns * size_of(*loop) > largest_unrolled_loop)
    return false;
  free_pure_calls(*loop);
  if (llvm::any_of(loop->blocks(), may_synchronise))
    return false;

  const llvm::TargetLibraryInfoImpl names{llvm::Triple(kernel.getParent()->getTargetTriple())};
  llvm::TargetLibraryInfo library(names);
  llvm::AssumptionCache assumptions(kernel);
  llvm::ScalarEvolution counts(kernel, library, assumptions, order, loops);
  const llvm::TargetTransformInfo costs(kernel.getParent()->getDataLayout());
  llvm::OptimizationRemarkEmitter remarks(&kernel);
  llvm::UnrollLoopOptions options{};
  options.Count = turns;
  // The turns left over become straight code, in which the tests fold too.
  options.Force = options.Runtime = options.AllowExpensiveTripCount = options.UnrollRemainder =
      true;
  UnrollLoop(loop, options, &loops, &counts, &order, &assumptions, &costs, &remarks, true);
  return true;
}

// LLVM looks only a few steps back, and assumes the worst of a loop. This starts from no endings at
// all, and adds those that can arise until none is new.
void show_low_bits(llvm::Function &kernel) {
  std::vector<llvm::Instruction *> steps;
  EndingsOf found;
  for (llvm::BasicBlock *block : llvm::ReversePostOrderTraversal<llvm::Function *>(&kernel))
    for (llvm::Instruction &instruction : *block)
      if (may_move_position(instruction)) {
        steps.push_back(&instruction);
        found[&instruction] = 0;
      }
  const auto grows = [&](const llvm::Instruction *step) {
    const Endings endings = endings_after(*step, found);
    return std::exchange(found[step], endings) != endings;
  };
  while (llvm::count_if(steps, grows) != 0) {
  }
  for (llvm::Instruction *step : steps)
    if (step->getOpcode() != llvm::Instruction::Add)
      spell_out(*step, found[step]);
}

} // namespace clx::link
