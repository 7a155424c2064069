// --target source: the kernel as it is written, behind the part of the library that it needs.
#pragma once

#include "options.hpp"

#include <string>

namespace clx::link {

// One OpenCL C file that builds with no options. Writes the depfile, if one is asked for.
std::string build_source(const Options &options);

} // namespace clx::link
