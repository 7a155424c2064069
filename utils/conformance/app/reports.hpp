// What other programs read.
#pragma once

#include "app/results.hpp"

namespace clx::conformance {

/// Rises only when a field changes its meaning or goes away.
inline constexpr int report_format_version = 1;

std::string json_report(const Results &results);
std::string junit_report(const Results &results);

} // namespace clx::conformance
