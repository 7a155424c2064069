#include "link.hpp"

#include "bitcode/files.hpp"
#include "bitcode/llvm_versions.hpp"
#include "config.hpp"

#include <llvm/Demangle/Demangle.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Regex.h>
#include <llvm/Transforms/IPO/Internalize.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <algorithm>
#include <stdexcept>

namespace clx::link {
namespace {

constexpr const char *hidden_prefix = "clx_private";

std::vector<std::string> undefined_symbols(const llvm::Module &module) {
  std::vector<std::string> names;
  for (const llvm::GlobalValue &value : module.global_values()) {
    llvm::StringRef shown = value.getName();
    shown.consume_front(hidden_prefix);
    std::string name = shown.str();
    if (value.isDeclaration() && !value.use_empty() && !name.starts_with("llvm."))
      names.push_back(std::move(name));
  }
  return names;
}

// Clang's own header is the list of OpenCL builtins. All are overloaded, and so mangled, except
// printf and the reserved names that Clang calls for samplers, casts, pipes and blocks.
bool is_builtin(const std::string &symbol) {
  static const auto opencl_header = bitcode::read_file(config::opencl_header);
  static const llvm::Regex unmangled(
      "^(printf|__translate_sampler_initializer|__to_(global|local|private)|"
      "__(read|write)_pipe_[24]|__get_pipe_(num|max)_packets_[rw]o|"
      "__((work|sub)_group_)?(reserve|commit)_(read|write)_pipe|"
      "__enqueue_kernel_(basic|basic_events|varargs|events_varargs)|__get_kernel_[a-z_]+_impl)$");
  if (unmangled.match(symbol))
    return true;
  const std::string signature = llvm::demangle(symbol);
  const std::size_t parameters = signature.find('(');
  const std::string name = signature.substr(0, parameters);
  const llvm::StringRef text = opencl_header->getBuffer();
  // The header has one declaration with a space after the name.
  return parameters != std::string::npos &&
         (text.contains(" " + name + "(") || text.contains("\n" + name + "(") ||
          name == "is_valid_event");
}

// The inliner would copy each struct, though the kernel has no other use for its own.
void inline_without_copies(llvm::CallBase &call, llvm::Function &body) {
  const llvm::AttributeList attributes = body.getAttributes();
  for (unsigned i = 0; i < call.arg_size(); ++i) {
    call.removeParamAttr(i, llvm::Attribute::ByVal);
    body.removeParamAttr(i, llvm::Attribute::ByVal);
  }
  llvm::InlineFunctionInfo unused;
  if (!llvm::InlineFunction(call, unused).isSuccess())
    throw std::runtime_error("cannot inline " + body.getName().str());
  body.setAttributes(attributes);
}

} // namespace

std::unique_ptr<llvm::Module> merge_struct_types(std::unique_ptr<llvm::Module> kernel) {
  auto merged = std::make_unique<llvm::Module>(kernel->getName(), kernel->getContext());
  if (llvm::Linker::linkModules(*merged, std::move(kernel)))
    throw std::runtime_error("cannot link '" + merged->getModuleIdentifier() + "'");
  return merged;
}

void inline_kernel_bodies(llvm::Module &kernel) {
  for (llvm::Function &function : kernel) {
    llvm::StringRef name = function.getName();
    if (!name.consume_front("__clang_ocl_kern_imp_") || function.isDeclaration() ||
        function.hasOptNone())
      continue;
    function.setLinkage(llvm::GlobalValue::InternalLinkage);
    function.removeFnAttr(llvm::Attribute::NoInline);
    function.addFnAttr(llvm::Attribute::AlwaysInline);
    for (llvm::User *user : llvm::make_early_inc_range(function.users()))
      if (auto *call = llvm::dyn_cast<llvm::CallBase>(user);
          call != nullptr && call->getFunction()->getName() == name && call->hasByValArgument())
        inline_without_copies(*call, function);
  }
}

void link_clx(llvm::Module &kernel, const std::string &path) {
  const llvm::Triple wanted(kernel.getTargetTriple());
  const llvm::Triple found(bitcode::read_triple(path));
  if (found != wanted)
    throw std::runtime_error("'" + path + "' is a library for the triple '" + found.str() +
                             "', not for '" + wanted.str() + "'");
  auto library = bitcode::open_module(path, kernel.getContext());
  for (llvm::Function &function : *library)
    if (function.hasFnAttribute(llvm::Attribute::NoInline))
      function.addFnAttr(rare_path);
    else if (!function.isDeclaration())
      function.addFnAttrs(llvm::AttrBuilder(kernel.getContext())
                              .addAttribute(llvm::Attribute::AlwaysInline)
                              .addAttribute(common_path));
  link_needed(kernel, std::move(library));
}

void link_needed(llvm::Module &kernel, std::unique_ptr<llvm::Module> library) {
  const std::string path = library->getModuleIdentifier();
  // Neither changes the ABI: libclc names another NVPTX triple, and newer LLVMs add address spaces.
  library->setTargetTriple(kernel.getTargetTriple());
  library->setDataLayout(kernel.getDataLayout());
  const auto make_private = [](llvm::Module &module, const llvm::StringSet<> &linked) {
    llvm::internalizeModule(
        module, [&](const llvm::GlobalValue &value) { return !linked.contains(value.getName()); });
  };
  if (llvm::Linker::linkModules(kernel, std::move(library), llvm::Linker::LinkOnlyNeeded,
                                make_private))
    throw std::runtime_error("cannot link '" + path + "'");
}

void drop_fast_math_attributes(llvm::Module &kernel) {
  for (llvm::Function &function : kernel)
    for (const char *name :
         {"unsafe-fp-math", "no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math",
          "approx-func-fp-math", "less-precise-fpmad"})
      function.removeFnAttr(name);
}

void hide_name(llvm::Function &function) { function.setName(hidden_prefix + function.getName()); }

void hide_own_builtins(llvm::Module &module) {
  for (llvm::Function &function : module)
    if (!function.isDeclaration() && !function.use_empty() && is_builtin(function.getName().str()))
      hide_name(function);
}

bool has_undefined_symbols(const llvm::Module &module) {
  return !undefined_symbols(module).empty();
}

void require_defined_symbols(const llvm::Module &module, Builtins builtins) {
  std::vector<std::string> missing = undefined_symbols(module);
  if (builtins == Builtins::supplied_later)
    std::erase_if(missing, is_builtin);
  if (missing.empty())
    return;
  std::string message = missing.size() == 1 ? "undefined symbol:" : "undefined symbols:";
  for (const std::string &name : missing)
    message += "\n  " + llvm::demangle(name) +
               (is_builtin(name) ? ": this target lacks that builtin" : "");
  throw std::runtime_error(message);
}

} // namespace clx::link
