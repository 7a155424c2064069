#include "long_functions.hpp"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Pass.h>
#include <llvm/Support/CommandLine.h>

#include <array>

namespace clx::link {
namespace {

// An access is a load, a store or a call. Up to each limit, the square is a small part of the time.
constexpr std::ptrdiff_t most_unsplit = 1500;
constexpr std::ptrdiff_t most_in_block = 256;
constexpr std::size_t most_blocks = 256;

struct SlowPass {
  const char *name;
  std::ptrdiff_t most_accesses;
};

// These only remove moves, and shorter blocks do not help them.
constexpr std::array slow_passes{
    SlowPass{"NVPTX Proxy Register Instruction Erasure", 1500},
    SlowPass{"Machine Copy Propagation Pass", 1500},
    SlowPass{"SI Fold Operands", 3000},
};

bool is_access(const llvm::Instruction &instruction) {
  return llvm::isa<llvm::LoadInst, llvm::StoreInst, llvm::CallInst>(instruction) &&
         !llvm::isa<llvm::IntrinsicInst>(instruction);
}

std::ptrdiff_t count_accesses(const llvm::Function &function) {
  return llvm::count_if(llvm::instructions(function), is_access);
}

// The vectoriser of loads and stores, and instruction selection, work on a block at a time.
class SplitBlocks : public llvm::FunctionPass {
public:
  SplitBlocks() : FunctionPass(identity) {}

  bool runOnFunction(llvm::Function &function) override {
    if (count_accesses(function) <= most_unsplit)
      return false;
    std::vector<llvm::Instruction *> starts;
    for (llvm::BasicBlock &block : function) {
      std::ptrdiff_t accesses = 0;
      for (llvm::Instruction &instruction : block) {
        // A variable has a fixed place only while it is in the first block.
        if (llvm::isa<llvm::AllocaInst>(instruction) && block.isEntryBlock()) {
          starts.clear();
          accesses = 0;
        } else if (is_access(instruction) && ++accesses % most_in_block == 0) {
          starts.push_back(&instruction);
        }
      }
    }
    // From the end, so that each instruction moves once.
    for (llvm::Instruction *start : llvm::reverse(starts))
      start->getParent()->splitBasicBlock(start);
    return !starts.empty();
  }

private:
  static inline char identity = 0;
};

class LinearPasses : public llvm::legacy::PassManager {
public:
  explicit LinearPasses(std::ptrdiff_t accesses) : accesses_(accesses) {}

  void add(llvm::Pass *given) override {
    std::unique_ptr<llvm::Pass> pass(given);
    const llvm::StringRef name = pass->getPassName();
    // Any earlier, and another pass would join the blocks again.
    if (name == "GPU Load and Store Vectorizer")
      PassManager::add(std::make_unique<SplitBlocks>().release());
    const auto *slow = std::ranges::find(slow_passes, name, &SlowPass::name);
    if (slow == slow_passes.end() || accesses_ <= slow->most_accesses)
      PassManager::add(pass.release());
  }

private:
  std::ptrdiff_t accesses_;
};

} // namespace

void bound_load_searches(const llvm::Module &kernel) {
  const auto is_long = [](const llvm::Function &function) { return function.size() > most_blocks; };
  // LLVM has no other way to set it.
  constexpr const char *limit = "memdep-block-number-limit";
  if (llvm::any_of(kernel, is_long))
    llvm::cl::getRegisteredOptions().lookup(limit)->addOccurrence(0, limit, "64");
}

std::unique_ptr<llvm::legacy::PassManager> make_back_end_passes(const llvm::Module &module) {
  std::ptrdiff_t accesses = 0;
  for (const llvm::Function &function : module)
    accesses = std::max(accesses, count_accesses(function));
  return std::make_unique<LinearPasses>(accesses);
}

} // namespace clx::link
