// The steps that other programs do. Each returns the contents of that program's output file, lets
// its messages through to standard error, and throws if it fails.
#pragma once

#include "options.hpp"

#include <optional>
#include <string>

namespace clx::link {

// Clang: the kernel as bitcode on which no pass has run.
std::string compile_kernel(const Options &options);

// Clang: only whether it accepts the text, which needs no -D and no -I.
bool compiles(const std::string &source, const Options &options);

// Clang: the text with its own macros expanded, and none of a device's.
std::string expand_macros(const std::string &text);

// llvm-spirv, in each direction.
std::string translate_to_spirv(const std::string &bitcode);
std::string translate_from_spirv(const std::string &spirv);

// llvm-spirv, but silent, and with no result if it fails.
std::optional<std::string> try_translating_to_spirv(const std::string &bitcode);

// LLD: an AMDGPU object file as a loadable code object.
std::string link_code_object(const std::string &object);

} // namespace clx::link
