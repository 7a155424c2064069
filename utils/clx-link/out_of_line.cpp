#include "out_of_line.hpp"

#include "lanes/steps.hpp"
#include "link.hpp"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

#include <map>

namespace clx::link {
namespace {

// The instructions that inlining may add to one function. Up to here, bench/link_growth.py finds
// the cost in proportion.
constexpr double most_inlined = 24'000;
// A function this short adds no more than its call would.
constexpr double shortest_called = 8;
// For a CPU, this many calls cost little whatever their size. No kernel for lanes has more draws.
constexpr double few_calls = 32;

bool is_inlined_library(const llvm::Function &function) {
  return function.hasFnAttribute(common_path);
}

// The user's own functions, which may be inlined too, and then bring their calls along.
bool is_helper(const llvm::Function &function) {
  return !function.isDeclaration() && !is_inlined_library(function) &&
         !function.hasFnAttribute(llvm::Attribute::NoInline);
}

// What inlining everything would do. Counts are doubles, since nested helpers multiply them.
class Growth {
public:
  using Calls = llvm::MapVector<llvm::Function *, double>;

  explicit Growth(Processor processor) : processor_(processor) {}

  [[nodiscard]] Processor processor() const { return processor_; }

  // The instructions of a library's function, with those of the functions that it inlines.
  double size_of(llvm::Function &function) {
    if (const auto [known, is_new] = sizes_.try_emplace(&function, 0); !is_new)
      return known->second;
    double size = 0;
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      llvm::Function *callee = callee_of(instruction);
      size += callee != nullptr && is_inlined_library(*callee) ? size_of(*callee)
                                                               : size_of(instruction);
    }
    return sizes_[&function] = size;
  }

  // How often a user's function and its helpers call each of the libraries' functions.
  const Calls &calls_of(llvm::Function &function) {
    const auto [known, is_new] = calls_.try_emplace(&function);
    if (!is_new)
      return known->second;
    Calls calls;
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      llvm::Function *callee = callee_of(instruction);
      if (callee != nullptr && is_inlined_library(*callee))
        ++calls[callee];
      else if (callee != nullptr && is_helper(*callee))
        for (const auto &[called, count] : calls_of(*callee))
          calls[called] += count;
    }
    return known->second = std::move(calls);
  }

private:
  [[nodiscard]] unsigned size_of(const llvm::Instruction &instruction) const {
    const llvm::Type *type = instruction.getType();
    if (processor_ == Processor::cpu)
      return 1;
    return lanes_of(type) * (instruction.isIntDivRem() ? 2 * type->getScalarSizeInBits() : 1);
  }

  Processor processor_;
  std::map<llvm::Function *, double> sizes_;
  std::map<llvm::Function *, Calls> calls_;
};

// The functions to call, so that the rest fit.
llvm::DenseSet<llvm::Function *> choose_called(llvm::Function &caller, Growth &growth,
                                               bool is_for_lanes) {
  double total = 0;
  double calls = 0;
  double longest = 0; // A kernel always has room for one call.
  std::vector<std::pair<double, llvm::Function *>> candidates;
  for (const auto &[callee, count] : growth.calls_of(caller)) {
    const double size = growth.size_of(*callee);
    if (size <= shortest_called)
      continue;
    total += size * count;
    calls += count;
    longest = std::max(longest, size);
    if (count > few_calls || !is_for_lanes)
      candidates.emplace_back(size * count, callee);
  }
  if (growth.processor() == Processor::cpu && calls <= few_calls)
    return {};
  std::ranges::stable_sort(candidates, std::greater(), [](const auto &row) { return row.first; });
  llvm::DenseSet<llvm::Function *> called;
  for (const auto &[added, callee] : candidates) {
    if (total <= most_inlined + longest)
      break;
    called.insert(callee);
    total -= added;
  }
  return called;
}

// Intel's CPU runtime garbles a 3-vector on its way through a call, so it travels as a 4-vector.
llvm::Type *as_passed(llvm::Type *type) {
  return lanes_of(type) == 3 ? llvm::FixedVectorType::get(type->getScalarType(), 4) : type;
}

// Converts between a type and as_passed(type). The fourth element is 0: if that of a char3 is a
// copy or undefined, Intel's compiler may never end.
llvm::Value *resize(llvm::IRBuilder<> &builder, llvm::Value *value, llvm::Type *type) {
  if (value->getType() == type)
    return value;
  llvm::SmallVector<int> lanes{0, 1, 2, 3};
  lanes.resize(lanes_of(type));
  return builder.CreateShuffleVector(value, llvm::Constant::getNullValue(value->getType()), lanes);
}

// The call has no fast-math flags, which would apply to the library's result.
llvm::Value *call_resized(llvm::IRBuilder<> &builder, llvm::Function &callee,
                          llvm::SmallVector<llvm::Value *> arguments, llvm::Type *result) {
  for (const llvm::Argument &parameter : callee.args()) {
    llvm::Value *&argument = arguments[parameter.getArgNo()];
    argument = resize(builder, argument, parameter.getType());
  }
  llvm::CallInst *call = builder.CreateCall(&callee, arguments);
  call->setCallingConv(callee.getCallingConv());
  call->setAttributes(callee.getAttributes().removeFnAttributes(callee.getContext()));
  return resize(builder, call, result);
}

// A function that only calls this one. Having no attributes on its parameters, it takes a struct
// by its address: Intel's runtime garbles those by value too.
llvm::Function *make_called_copy(llvm::Function &function) {
  const auto parameters =
      llvm::to_vector(llvm::map_range(function.getFunctionType()->params(), as_passed));
  // The SPIR-V translator and the harness would take a mangled fmod for the driver's.
  llvm::StringRef name = function.getName();
  name.consume_front("_Z");
  auto *copy = llvm::Function::Create(
      llvm::FunctionType::get(as_passed(function.getReturnType()), parameters, false),
      llvm::GlobalValue::InternalLinkage, "clx_called_" + name, function.getParent());
  copy->setCallingConv(function.getCallingConv());
  copy->addFnAttrs(llvm::AttrBuilder(function.getContext(), function.getAttributes().getFnAttrs())
                       .removeAttribute(common_path)
                       .removeAttribute(llvm::Attribute::AlwaysInline)
                       .addAttribute(llvm::Attribute::NoInline));
  llvm::IRBuilder<> builder(llvm::BasicBlock::Create(function.getContext(), "", copy));
  const auto arguments = llvm::make_pointer_range(copy->args());
  llvm::Value *result =
      call_resized(builder, function, {arguments.begin(), arguments.end()}, copy->getReturnType());
  builder.CreateRet(result->getType()->isVoidTy() ? nullptr : result);
  return copy;
}

void redirect(llvm::CallBase &call, llvm::Function &copy) {
  llvm::IRBuilder<> builder(&call);
  call.replaceAllUsesWith(
      call_resized(builder, copy, {call.arg_begin(), call.arg_end()}, call.getType()));
  call.eraseFromParent();
}

} // namespace

void keep_calls_out_of_line(llvm::Module &module, Processor processor) {
  // Those for SPIR-V include those for bitcode.
  llvm::DenseSet<llvm::Function *> for_lanes;
  if (processor == Processor::cpu)
    for (const NarrowKernel &kernel : narrow_kernels(module, Loaded::as_spirv))
      for_lanes.insert(kernel.function);
  Growth growth(processor);
  llvm::SetVector<llvm::CallBase *> calls;
  for (llvm::Function &root : module) {
    // A helper counts as a part of its callers.
    if (root.isDeclaration() || is_inlined_library(root) || (is_helper(root) && !root.use_empty()))
      continue;
    const auto called = choose_called(root, growth, for_lanes.contains(&root));
    llvm::SetVector<llvm::Function *> parts;
    parts.insert(&root);
    for (std::size_t i = 0; i < parts.size() && !called.empty(); ++i) {
      for (llvm::Instruction &instruction : llvm::instructions(*parts[i])) {
        llvm::Function *callee = callee_of(instruction);
        if (called.contains(callee))
          calls.insert(llvm::cast<llvm::CallBase>(&instruction));
        else if (callee != nullptr && is_helper(*callee))
          parts.insert(callee);
      }
    }
  }
  llvm::DenseMap<llvm::Function *, llvm::Function *> copies;
  for (llvm::CallBase *call : calls) {
    llvm::Function *&copy = copies[call->getCalledFunction()];
    if (copy == nullptr)
      copy = make_called_copy(*call->getCalledFunction());
    redirect(*call, *copy);
  }
}

} // namespace clx::link
