#include "hip_names.hpp"

#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/IRBuilder.h>

#include <cctype>
#include <stdexcept>

namespace clx::prepare {
namespace {

constexpr std::string_view generic_qualifier = "U3AS0";

std::string without(std::string text, std::string_view part) {
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at))
    text.erase(at, part.size());
  return text;
}

// A symbol refers to a type that it has had as S_, S0_, S1_ and so on. This makes each reference
// from S<first>_ on mean the type before.
std::string renumbered(std::string symbol, char first) {
  for (std::size_t i = 1; i + 1 < symbol.size(); ++i)
    if (symbol[i - 1] == 'S' && std::isdigit(symbol[i]) != 0 && symbol[i] >= first &&
        symbol[i + 1] == '_')
      symbol.replace(i, 1,
                     symbol[i] == '0' ? "" : std::string(1, static_cast<char>(symbol[i] - 1)));
  return symbol;
}

// The qualified type had a number of its own. The demangler tells which that was.
std::string hip_name(const std::string &symbol) {
  const std::string signature = without(llvm::demangle(symbol), " AS0");
  for (char first = '9'; first >= '0'; --first)
    if (std::string name = renumbered(without(symbol, generic_qualifier), first);
        llvm::demangle(name) == signature)
      return name;
  throw std::runtime_error("cannot find HIP's symbol for " + symbol);
}

// A call to an alias would not be inlined.
void add_forwarder(llvm::Function &function, const std::string &name) {
  auto *forwarder = llvm::Function::Create(function.getFunctionType(), function.getLinkage(), name,
                                           function.getParent());
  forwarder->copyAttributesFrom(&function);
  llvm::IRBuilder<> builder(llvm::BasicBlock::Create(function.getContext(), "", forwarder));
  const auto arguments = llvm::make_pointer_range(forwarder->args());
  llvm::CallInst *call = builder.CreateCall(
      &function, llvm::SmallVector<llvm::Value *>(arguments.begin(), arguments.end()));
  call->setAttributes(function.getAttributes().removeFnAttributes(function.getContext()));
  builder.CreateRet(call->getType()->isVoidTy() ? nullptr : call);
}

} // namespace

void add_hip_names(llvm::Module &library) {
  for (llvm::Function &function : library) {
    if (function.isDeclaration() || function.hasLocalLinkage() ||
        !function.getName().contains(generic_qualifier))
      continue;
    if (const std::string name = hip_name(function.getName().str());
        library.getFunction(name) == nullptr)
      add_forwarder(function, name);
  }
}

} // namespace clx::prepare
