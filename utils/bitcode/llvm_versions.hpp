// What differs between the supported versions of LLVM.
#pragma once

#include <llvm/Config/llvm-config.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/Support/CodeGen.h>

#if LLVM_VERSION_MAJOR >= 17
#include <llvm/TargetParser/TargetParser.h>
#include <llvm/TargetParser/Triple.h>
#else
#include <llvm/ADT/Triple.h>
#include <llvm/Support/TargetParser.h>
#endif

#include <string>

namespace clx::bitcode {

#if LLVM_VERSION_MAJOR >= 18
inline constexpr auto assembly_file = llvm::CodeGenFileType::AssemblyFile;
inline constexpr auto object_file = llvm::CodeGenFileType::ObjectFile;
#else
inline constexpr auto assembly_file = llvm::CGFT_AssemblyFile;
inline constexpr auto object_file = llvm::CGFT_ObjectFile;
#endif

// A triple in the form that LLVM's functions take.
#if LLVM_VERSION_MAJOR >= 21
using TripleArgument = llvm::Triple;
#else
using TripleArgument = std::string;
#endif

// LLVM 15 has two kinds of pointer, and a context holds only one. Clang and the SPIR-V translator
// need typed pointers for SPIR; every other target has opaque ones.
inline void choose_pointers([[maybe_unused]] llvm::LLVMContext &context,
                            [[maybe_unused]] const llvm::Triple &triple) {
#if LLVM_VERSION_MAJOR == 15
  context.setOpaquePointers(!triple.isSPIR() && !triple.isSPIRV());
#endif
}

} // namespace clx::bitcode
