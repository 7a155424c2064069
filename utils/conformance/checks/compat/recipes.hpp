// The recipes of docs/frameworks.md. The build reads them from that page, so what the harness runs
// is what a user copies.
#pragma once

#include "core/types.hpp"

namespace clx::conformance::compat {

/// The statements under the comment `// title`. Where a recipe is shown for float, the manual says
/// to write double in its place, and so does this if `real` is f64.
std::string recipe(std::string_view title, Scalar real = f32);

} // namespace clx::conformance::compat
