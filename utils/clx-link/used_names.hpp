#pragma once

#include "options.hpp"

#include <set>
#include <string>
#include <string_view>

namespace clx::link {

// The clx_ names in the output of `clang -E`, less those that only libclx's own headers have.
std::set<std::string> used_names(std::string_view preprocessed, const Options &options);

} // namespace clx::link
