// Linking libraries into a kernel's module.
#pragma once

#include <llvm/IR/Module.h>

#include <string>

namespace clx::link {

// The attribute that link_clx gives to the functions that the library keeps out of line.
inline constexpr const char *rare_path = "clx-rare-path";
// The one for the others, and for the vendor's functions that are always inlined.
inline constexpr const char *common_path = "clx-common-path";

// The linker keeps one of each set of structs with the same members, and has done so in the
// library. Unless the kernel goes through it too, a call can differ in type from the function that
// it calls, and is then never inlined.
std::unique_ptr<llvm::Module> merge_struct_types(std::unique_ptr<llvm::Module> kernel);

// Newer Clangs make each kernel a stub that calls an exported copy of its body. That call would
// put struct arguments in scratch memory, so this has the copy inlined and dropped.
void inline_kernel_bodies(llvm::Module &kernel);

// Links what the kernel needs of libclx, marked for inlining unless the library forbids it.
void link_clx(llvm::Module &kernel, const std::string &path);

// Links what the kernel needs of any library, as private definitions.
void link_needed(llvm::Module &kernel, std::unique_ptr<llvm::Module> library);

// Confines the kernel's fast-math to its own instructions, each of which carries it as flags. The
// attributes of a function would also apply to the library code that is inlined there.
void drop_fast_math_attributes(llvm::Module &kernel);

// Renames a function, so that neither a library nor the SPIR-V translator takes it for a builtin.
void hide_name(llvm::Function &function);

// Does so to each builtin that the module defines. The translator would make a call of it the
// driver's instruction.
void hide_own_builtins(llvm::Module &module);

// Whether the module uses a function or variable that it does not define, intrinsics aside.
bool has_undefined_symbols(const llvm::Module &module);

enum class Builtins { linked, supplied_later };

// Throws, naming them, if symbols are undefined that nothing will supply.
void require_defined_symbols(const llvm::Module &module, Builtins builtins);

} // namespace clx::link
