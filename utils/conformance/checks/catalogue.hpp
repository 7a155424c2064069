// Every family of checks and of cases.
#pragma once

#include "cases/case_file.hpp"

namespace clx::conformance {

/// Whose functions are being checked.
enum class Subject { library, driver };

/// The generated checks of a level and the levels below it, in a fixed order.
Checks generated_checks(Subject subject, Level level);

std::span<const CaseFamily> case_families(Subject subject);

} // namespace clx::conformance
