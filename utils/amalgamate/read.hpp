#pragma once

#include "form.hpp"

#include <llvm/Support/MemoryBuffer.h>

namespace clx::amalgamate {

/// Reads the output of `clang -E -dD` on part of the library. Throws, naming the library's file,
/// at what a form cannot hold.
Form read_form(const llvm::MemoryBuffer &expanded);

} // namespace clx::amalgamate
