#pragma once

#include "app/options.hpp"

namespace clx::conformance {

/// A shell command that runs only this chunk of this check again.
std::string repeat_command(const Options &options, const Check &check, std::size_t chunk);

} // namespace clx::conformance
