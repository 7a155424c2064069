#include "to_spirv.hpp"

#include "bitcode/files.hpp"
#include "programs.hpp"

#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Support/Endian.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <span>
#include <stdexcept>

namespace clx::link {
namespace {

using Names = std::span<const std::string>;

bool is_overloaded_builtin(const llvm::Function &function) {
  return function.isDeclaration() && function.getName().str().starts_with("_Z");
}

// Whether the module would translate if it called no other builtins.
bool translates_with(const llvm::Module &module, Names kept) {
  const auto trial = llvm::CloneModule(module);
  for (llvm::Function &function : llvm::make_early_inc_range(*trial)) {
    if (!is_overloaded_builtin(function) || llvm::is_contained(kept, function.getName()))
      continue;
    for (llvm::User *user : llvm::make_early_inc_range(function.users())) {
      auto *call = llvm::cast<llvm::Instruction>(user);
      call->replaceAllUsesWith(llvm::UndefValue::get(call->getType()));
      call->eraseFromParent();
    }
    function.eraseFromParent();
  }
  return try_translating_to_spirv(bitcode::serialise(*trial)).has_value();
}

// Adds the suspects that do not translate to the text, by bisection.
void list_culprits(const llvm::Module &module, Names suspects, std::string &text) {
  if (translates_with(module, suspects))
    return;
  if (suspects.size() == 1) {
    text += "\n  " + llvm::demangle(suspects.front());
    return;
  }
  list_culprits(module, suspects.first(suspects.size() / 2), text);
  list_culprits(module, suspects.subspan(suspects.size() / 2), text);
}

// For a memory order or scope that is not a constant, the translator adds a function, and gives it
// a linkage that SPIR-V does not have. A private function has none.
std::string without_private_linkage(std::string_view spirv) {
  // From the SPIR-V specification, but for the last.
  constexpr std::uint32_t header_words = 5, op_decorate = 71, linkage_attributes = 41;
  constexpr std::uint32_t private_linkage = 0x7ffffffe;
  const auto word = [&](std::size_t i) { return llvm::support::endian::read32le(&spirv[4 * i]); };
  std::string mended(spirv.substr(0, sizeof(std::uint32_t) * header_words));
  for (std::size_t i = header_words, length = 0; 4 * i < spirv.size(); i += length) {
    length = word(i) >> 16;
    if ((word(i) & 0xffff) != op_decorate || word(i + 2) != linkage_attributes ||
        word(i + length - 1) != private_linkage)
      mended += spirv.substr(4 * i, 4 * length);
  }
  return mended;
}

} // namespace

std::string to_spirv(const llvm::Module &module) {
  const std::string code = bitcode::serialise(module);
  if (std::optional<std::string> spirv = try_translating_to_spirv(code))
    return without_private_linkage(*spirv);
  std::vector<std::string> builtins;
  for (const llvm::Function &function : module)
    if (is_overloaded_builtin(function))
      builtins.push_back(function.getName().str());
  std::string culprits;
  if (translates_with(module, {}))
    list_culprits(module, builtins, culprits);
  // For any other cause, the translator's own message is the best that there is.
  if (culprits.empty())
    return translate_to_spirv(code);
  throw std::runtime_error("llvm-spirv lacks these builtins in SPIR-V 1.2, or needs their flags to "
                           "be constants:" +
                           culprits);
}

} // namespace clx::link
