// Reading and writing bitcode files. Every failure is a std::runtime_error that names the file.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace llvm {
class LLVMContext;
class MemoryBuffer;
class Module;
} // namespace llvm

namespace clx::bitcode {

std::unique_ptr<llvm::MemoryBuffer> read_file(const std::string &path);

// Replaces the file in one step, so that it is either whole or as it was.
void write_file(const std::string &path, std::string_view contents);

// The target triple of a bitcode file, without loading the module.
std::string read_triple(const std::string &path);

// Reads the declarations only; a function's body is read when the linker asks for it.
std::unique_ptr<llvm::Module> open_module(const std::string &path, llvm::LLVMContext &context);

std::unique_ptr<llvm::Module> read_module(const std::string &path, llvm::LLVMContext &context);

// `name` stands for the bitcode in messages.
std::unique_ptr<llvm::Module> parse_module(std::string_view bitcode, const std::string &name,
                                           llvm::LLVMContext &context);

// The module's bitcode. Throws if the module is not valid.
std::string serialise(const llvm::Module &module);

} // namespace clx::bitcode
