#pragma once

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>

namespace clx::conformance {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// The message of what `action` throws.
template <typename Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const std::runtime_error &error) {
    return error.what();
  }
  return "no error";
}

} // namespace clx::conformance
