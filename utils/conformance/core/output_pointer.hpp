// Probes of functions that give a second result through a pointer.
#pragma once

#include "core/probe.hpp"

namespace clx::conformance {

/// Makes `call` the body of a probe. The call stores the probe's last output through `pointer`,
/// which points into `space`: "private", "global", "local" or "generic". One more output shows the
/// two elements from `end` on, which the call must leave alone.
void call_with_pointer(Probe &probe, std::string_view call, std::string_view space,
                       std::size_t end);

/// What is expected of that output, when `count` values go through the pointer.
Values untouched_guards(const Type &pointee, std::size_t count);

} // namespace clx::conformance
