// A kernel as one text that needs no -D and no -I.
#pragma once

#include "options.hpp"

#include <string>
#include <vector>

namespace clx::link {

struct FlatKernel {
  std::string text;
  std::vector<std::string> files; // those that were read
};

// Writes the -D options as #define lines, puts each of the user's headers in place of its #include,
// and drops those of libclx. Everything else stays as it is written, at its own line number.
//
// Throws at an #include that cannot be resolved. If only some devices would reach it, it becomes an
// #error for them.
FlatKernel flatten(const Options &options);

} // namespace clx::link
