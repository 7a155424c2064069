#include "lanes.hpp"

#include "link.hpp"
#include "optimise.hpp"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Support/KnownBits.h>

namespace clx::link {
namespace {

constexpr int deepest_call = 16;

// Marks the kernel's own calls for inlining, and tells whether it had any. The library's rare paths
// are among them, since a call would keep the kernel out of lanes.
bool mark_calls(llvm::Function &kernel) {
  bool found = false;
  for (llvm::Instruction &instruction : llvm::instructions(kernel)) {
    const llvm::Function *callee = callee_of(instruction);
    if (callee == nullptr || callee->isDeclaration())
      continue;
    auto *call = llvm::cast<llvm::CallBase>(&instruction);
    if (call->getAttributes().hasFnAttr(llvm::Attribute::AlwaysInline) ||
        (callee->hasFnAttribute(llvm::Attribute::NoInline) && !callee->hasFnAttribute(rare_path)))
      continue;
    call->removeFnAttr(llvm::Attribute::NoInline);
    call->addFnAttr(llvm::Attribute::AlwaysInline);
    found = true;
  }
  return found;
}

// The same access as loads or stores of elements.
void lower_transfer(llvm::CallBase &call) {
  llvm::IRBuilder<> builder(&call);
  const bool stores = call.getType()->isVoidTy();
  llvm::Value *data = stores ? call.getArgOperand(0) : llvm::PoisonValue::get(call.getType());
  llvm::Value *offset = call.getArgOperand(stores ? 1 : 0);
  llvm::Type *element = data->getType()->getScalarType();
  const unsigned lanes = lanes_of(data->getType());
  llvm::Value *start = builder.CreateGEP(
      element, call.getArgOperand(stores ? 2 : 1),
      builder.CreateMul(offset, llvm::ConstantInt::get(offset->getType(), lanes)));
  for (unsigned lane = 0; lane < lanes; ++lane) {
    llvm::Value *address = builder.CreateConstGEP1_32(element, start, lane);
    if (stores)
      builder.CreateStore(builder.CreateExtractElement(data, lane), address);
    else
      data = builder.CreateInsertElement(data, builder.CreateLoad(element, address), lane);
  }
  if (!stores)
    call.replaceAllUsesWith(data);
  call.eraseFromParent();
}

// LLVM's scalarizer keeps a vector wherever a cast changes the size of the lanes. This does such a
// cast with shifts, low lane first.
void lower_cast(llvm::BitCastInst &cast) {
  llvm::IRBuilder<> builder(&cast);
  llvm::Value *source = cast.getOperand(0);
  llvm::Type *type = cast.getType();
  const unsigned from = source->getType()->getScalarSizeInBits(), to = type->getScalarSizeInBits();
  const auto bits_of = [&](unsigned lane) {
    llvm::Value *value =
        source->getType()->isVectorTy() ? builder.CreateExtractElement(source, lane) : source;
    return builder.CreateBitCast(value, builder.getIntNTy(from));
  };
  llvm::Value *result = llvm::PoisonValue::get(type);
  for (unsigned lane = 0; lane < lanes_of(type); ++lane) {
    llvm::Value *bits = builder.getIntN(to, 0);
    if (from > to)
      bits = builder.CreateTrunc(builder.CreateLShr(bits_of(lane * to / from), lane * to % from),
                                 bits->getType());
    for (unsigned part = 0; part < to / from; ++part) {
      llvm::Value *wide = builder.CreateZExt(bits_of(lane * to / from + part), bits->getType());
      bits = builder.CreateOr(builder.CreateShl(wide, std::uint64_t{part} * from), bits);
    }
    bits = builder.CreateBitCast(bits, type->getScalarType());
    result = type->isVectorTy() ? builder.CreateInsertElement(result, bits, lane) : bits;
  }
  cast.replaceAllUsesWith(result);
  cast.eraseFromParent();
}

bool changes_lanes(const llvm::BitCastInst &cast) {
  const auto has_words = [](const llvm::Type *type) {
    const unsigned bits = type->getScalarSizeInBits();
    return bits >= 8 && bits <= 64 && llvm::isPowerOf2_32(bits);
  };
  return lanes_of(cast.getSrcTy()) != lanes_of(cast.getDestTy()) && has_words(cast.getSrcTy()) &&
         has_words(cast.getDestTy());
}

// A stream that a loop draws from stays at the start of a block, but LLVM does not see that, and
// keeps the branch that draws across two. So suppose that the variable is a multiple of four, and
// keep the mask that says so if that makes each of its incoming values one.
void show_alignment(llvm::PHINode &variable) {
  llvm::IRBuilder<> builder(&*variable.getParent()->getFirstInsertionPt());
  auto *masked = llvm::cast<llvm::Instruction>(builder.CreateAnd(&variable, ~std::uint64_t{3}));
  variable.replaceUsesWithIf(masked, [&](const llvm::Use &use) { return use.getUser() != masked; });
  const auto is_aligned = [&](const llvm::Value *value) {
    return computeKnownBits(value, variable.getModule()->getDataLayout()).countMinTrailingZeros() >=
           2;
  };
  if (llvm::all_of(variable.incoming_values(), is_aligned))
    return;
  masked->replaceAllUsesWith(&variable);
  masked->eraseFromParent();
}

} // namespace

void split_vectors(const std::vector<llvm::Function *> &kernels) {
  // A recursive function, which OpenCL forbids, would never be done.
  for (int depth = 0;
       depth < deepest_call &&
       llvm::count_if(kernels, [](llvm::Function *kernel) { return mark_calls(*kernel); }) != 0;
       ++depth)
    inline_marked_calls(*kernels.front()->getParent());
  for (llvm::Function *kernel : kernels) {
    for (llvm::Instruction &instruction : llvm::make_early_inc_range(llvm::instructions(*kernel))) {
      if (auto *cast = llvm::dyn_cast<llvm::BitCastInst>(&instruction);
          cast && changes_lanes(*cast))
        lower_cast(*cast);
      else if (const llvm::Function *callee = callee_of(instruction);
               callee && is_transfer(*callee))
        lower_transfer(llvm::cast<llvm::CallBase>(instruction));
    }
    scalarise(*kernel);
    for (llvm::BasicBlock &block : *kernel)
      for (llvm::PHINode &variable : block.phis())
        if (variable.getType()->isIntegerTy(64))
          show_alignment(variable);
  }
}

void keep_stores_apart(const std::vector<llvm::Function *> &kernels) {
  for (llvm::Function *kernel : kernels)
    for (llvm::Instruction &instruction : llvm::instructions(*kernel))
      if (auto *store = llvm::dyn_cast<llvm::StoreInst>(&instruction);
          store != nullptr && llvm::isa<llvm::Instruction>(store->getValueOperand()) &&
          !store->getValueOperand()->getType()->isPointerTy())
        store->setOperand(0, llvm::IRBuilder<>(store).CreateFreeze(store->getValueOperand()));
}

} // namespace clx::link
