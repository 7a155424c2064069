// Turns a case file into checks, one for each case.
#pragma once

#include "cases/field.hpp"
#include "core/check.hpp"

#include <iosfwd>

namespace clx::conformance {

struct CaseFamily {
  std::string_view name;
  /// Reads all of a case's own fields, and returns a check that lacks only its name. The check
  /// must hold copies of what it needs, since the field does not last. Null where the route
  /// cannot answer the family.
  Check (*decode)(const Field &);
};

/// Throws CaseError, with `file_name` and the line, unless there are cases and all can be answered.
Checks read_cases(std::istream &input, std::string_view file_name,
                  std::span<const CaseFamily> families);

} // namespace clx::conformance
