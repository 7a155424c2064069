// Which kernels gain from scalar code. The rules come from the rows of clx-bench.
#include "lanes.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/CFG.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace clx::link {
namespace {

constexpr unsigned most_lanes = 4;
// Each draw is inlined and split, and PoCL's time to build grows faster than their number.
constexpr unsigned most_draws = 24;

bool is_named(const llvm::Function &function, const llvm::Regex &pattern) {
  return pattern.match(function.getName());
}

bool is_draw(const llvm::Function &function) {
  static const llvm::Regex name(
      "^_Z[0-9]+clx_((tf_|jax_|xla_)?(random|uniform|normal)_|curand|philox|threefry)");
  return is_named(function, name);
}

// The function, and all with a body that it calls, directly or not, short of the draws.
llvm::SetVector<llvm::Function *> reached_from(llvm::Function &kernel) {
  llvm::SetVector<llvm::Function *> reached;
  reached.insert(&kernel);
  for (std::size_t i = 0; i < reached.size(); ++i)
    for (llvm::Instruction &instruction : llvm::instructions(*reached[i]))
      if (llvm::Function *callee = callee_of(instruction);
          callee != nullptr && !callee->isDeclaration() && !is_draw(*callee))
        reached.insert(callee);
  return reached;
}

// Vector remainders are faster whole, and a builtin's scalar form may round differently.
bool keeps_a_vector(const llvm::Function &callee) {
  static const llvm::Regex remainder(
      "^_Z[0-9]+(clx_)?(remquo|remainder|fmod|floormod)Dv[0-9]_[fdD]");
  const auto is_vector = [](const llvm::Type *type) { return type->isVectorTy(); };
  return llvm::any_of(callee.getFunctionType()->subtypes(), is_vector) &&
         (is_named(callee, remainder) || callee.hasFnAttribute(llvm::Attribute::NoInline) ||
          (callee.isDeclaration() && !callee.isIntrinsic() && !is_transfer(callee)));
}

bool has_loop(const llvm::Function &function) {
  llvm::SmallVector<std::pair<const llvm::BasicBlock *, const llvm::BasicBlock *>> back_edges;
  llvm::FindFunctionBackedges(function, back_edges);
  return !back_edges.empty();
}

// A scalar uniform is mostly the test of its stream's cache, which no runtime takes into lanes.
bool gains_in_a_loop(const llvm::Function &draw) {
  return draw.getReturnType()->isVectorTy() || draw.getName().contains("normal");
}

// Threefry's blocks are short, so four 64-bit values already fill a vector with them. And PoCL 3.1
// pairs the two blocks of four normals again, less well.
bool is_better_whole(const llvm::Function &draw, Loaded loaded) {
  static const llvm::Regex threefry("clx_(threefry|jax_)");
  const llvm::Type *result = draw.getReturnType();
  return is_named(draw, threefry) && result->isVectorTy() &&
         (lanes_of(result) * result->getScalarSizeInBits() > 128 ||
          (loaded == Loaded::as_bitcode && draw.getName().contains("normal")));
}

// The draws that inlining would leave in the function, or any number above most_draws.
unsigned count_draws(const llvm::Function &function,
                     llvm::DenseMap<const llvm::Function *, unsigned> &known) {
  if (is_draw(function))
    return 1;
  if (const auto [entry, is_new] = known.try_emplace(&function, 0); !is_new)
    return entry->second;
  unsigned count = 0;
  for (const llvm::Instruction &instruction : llvm::instructions(function))
    if (const llvm::Function *callee = callee_of(instruction);
        callee != nullptr && count <= most_draws)
      count += count_draws(*callee, known);
  return known[&function] = count;
}

bool suits_lanes(llvm::Function &kernel, Loaded loaded) {
  llvm::DenseMap<const llvm::Function *, unsigned> known;
  if (const unsigned draws = count_draws(kernel, known); draws == 0 || draws > most_draws)
    return false;
  bool draws_much = false;
  bool repeats = false;
  for (llvm::Function *function : reached_from(kernel)) {
    for (llvm::Instruction &instruction : llvm::instructions(*function)) {
      const llvm::Function *callee = callee_of(instruction);
      if (function->hasOptNone() || lanes_of(instruction.getType()) > most_lanes ||
          (callee != nullptr && keeps_a_vector(*callee)))
        return false;
      if (callee != nullptr && is_draw(*callee)) {
        if (is_better_whole(*callee, loaded))
          return false;
        draws_much = draws_much || gains_in_a_loop(*callee);
      }
    }
    repeats = repeats || has_loop(*function);
  }
  return !repeats || (draws_much && loaded == Loaded::as_spirv);
}

} // namespace

std::vector<llvm::Function *> kernels_for_lanes(llvm::Module &module, Loaded loaded) {
  std::vector<llvm::Function *> kernels;
  for (llvm::Function &function : module)
    if (function.getCallingConv() == llvm::CallingConv::SPIR_KERNEL && !function.isDeclaration() &&
        suits_lanes(function, loaded))
      kernels.push_back(&function);
  return kernels;
}

} // namespace clx::link
