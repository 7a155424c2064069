#include "constant_arguments.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

namespace clx::link {
namespace {

// NVPTX's address spaces.
enum Space : unsigned { generic_space = 0, global_space = 1, constant_space = 4 };

bool is_constant_pointer(const llvm::Type *type) {
  return type->isPointerTy() && type->getPointerAddressSpace() == constant_space;
}

bool is_constant_argument(const llvm::Argument &argument) {
  return argument.getParent()->hasMetadata("kernel_arg_addr_space") &&
         is_constant_pointer(argument.getType());
}

// Makes each constant pointer in a type generic.
struct Widening : llvm::ValueMapTypeRemapper {
  llvm::Type *remapType(llvm::Type *type) override {
    if (is_constant_pointer(type))
      return llvm::PointerType::get(type->getContext(), generic_space);
    llvm::SmallVector<llvm::Type *> parts;
    for (llvm::Type *part : type->subtypes())
      parts.push_back(remapType(part));
    if (llvm::ArrayRef<llvm::Type *>(parts) == type->subtypes())
      return type;
    if (auto *function = llvm::dyn_cast<llvm::FunctionType>(type))
      return llvm::FunctionType::get(parts[0], {parts.begin() + 1, parts.end()},
                                     function->isVarArg());
    if (auto *record = llvm::dyn_cast<llvm::StructType>(type))
      return llvm::StructType::get(type->getContext(), parts, record->isPacked());
    if (auto *vector = llvm::dyn_cast<llvm::VectorType>(type))
      return llvm::VectorType::get(parts[0], vector);
    return llvm::ArrayType::get(parts[0], type->getArrayNumElements());
  }
};

// Moves a function's name, uses and body to a new one with the widened type.
void redeclare(llvm::Function &old, Widening &widening, llvm::ValueToValueMapTy &map) {
  llvm::SmallVector<llvm::Type *> parameters;
  for (const llvm::Argument &argument : old.args())
    parameters.push_back(is_constant_argument(argument)
                             ? llvm::PointerType::get(old.getContext(), global_space)
                             : widening.remapType(argument.getType()));
  auto *type =
      llvm::FunctionType::get(widening.remapType(old.getReturnType()), parameters, old.isVarArg());
  const std::string name = old.getName().str();
  old.setName("");
  auto *function = llvm::Function::Create(type, old.getLinkage(), name, old.getParent());
  function->copyAttributesFrom(&old);
  function->copyMetadata(&old, 0);
  for (llvm::BasicBlock &block : llvm::make_early_inc_range(old)) {
    block.removeFromParent();
    block.insertInto(function);
  }
  for (llvm::Argument &argument : old.args()) {
    llvm::Value *value = function->getArg(argument.getArgNo());
    if (is_constant_argument(argument))
      value = llvm::IRBuilder<>(&function->front(), function->front().begin())
                  .CreateAddrSpaceCast(value, widening.remapType(argument.getType()));
    map[&argument] = value;
  }
  // An intrinsic's name spells its address spaces.
  const auto renamed = llvm::Intrinsic::remangleIntrinsicFunction(function);
  old.replaceAllUsesWith(renamed ? *renamed : function);
  if (renamed)
    function->eraseFromParent();
}

// Makes a variable of the widened type, as yet without a value, that its uses are to see.
llvm::GlobalVariable *redeclare(llvm::GlobalVariable &old, Widening &widening,
                                llvm::ValueToValueMapTy &map) {
  auto *variable = new llvm::GlobalVariable(
      *old.getParent(), widening.remapType(old.getValueType()), old.isConstant(), old.getLinkage(),
      nullptr, "", &old, old.getThreadLocalMode(), old.getAddressSpace());
  variable->copyAttributesFrom(&old);
  variable->takeName(&old);
  map[&old] = llvm::ConstantExpr::getPointerCast(variable, widening.remapType(old.getType()));
  return variable;
}

} // namespace

void widen_constant_pointers(llvm::Module &module) {
  const auto has_constant_argument = [](const llvm::Function &function) {
    return llvm::any_of(function.args(), is_constant_argument);
  };
  if (llvm::none_of(module, has_constant_argument))
    return;

  Widening widening;
  llvm::ValueToValueMapTy map;
  llvm::ValueMapper mapper(map, llvm::RF_IgnoreMissingLocals, &widening);
  const auto functions = llvm::to_vector(llvm::make_pointer_range(module));
  const auto variables = llvm::to_vector(llvm::make_pointer_range(module.globals()));

  llvm::SmallVector<llvm::GlobalVariable *> widened;
  for (llvm::GlobalVariable *old : variables)
    widened.push_back(redeclare(*old, widening, map));
  for (llvm::Function *old : functions)
    redeclare(*old, widening, map);
  for (const auto &[old, variable] : llvm::zip(variables, widened))
    if (old->hasInitializer())
      variable->setInitializer(mapper.mapConstant(*old->getInitializer()));
  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::instructions(function))
      mapper.remapInstruction(instruction);

  map.clear();
  for (llvm::Function *old : functions)
    old->eraseFromParent();
  for (const auto &[old, variable] : llvm::zip(variables, widened)) {
    old->replaceAllUsesWith(variable);
    old->eraseFromParent();
  }
}

} // namespace clx::link
