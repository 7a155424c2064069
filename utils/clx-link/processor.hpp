// The names that users have for GPUs, as names that this LLVM knows.
#pragma once

#include "options.hpp"

namespace clx::link {

// Replaces options.cpu, as the user wrote it, with LLVM's name, and fills in options.cpu_features.
// Throws if the target has no such processor, or the processor no such feature.
void choose_processor(Options &options);

} // namespace clx::link
