#pragma once

#include "device/system.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace clx::conformance {

/// Throws, with the output, if the program fails.
inline std::string output_of(const std::vector<std::string> &command) {
  device::Completion completion = device::run_program(command);
  if (!completion.succeeded)
    throw std::runtime_error(fmt::format("{}\n{}", fmt::join(command, " "), completion.output));
  return std::move(completion.output);
}

} // namespace clx::conformance
