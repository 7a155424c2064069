// Which checks, and which of their chunks, a command line asks for. The device has no say in it.
#pragma once

#include "app/options.hpp"

namespace clx::conformance {

/// A check, with those of its chunks that fall in the shard.
struct Task {
  Check check;
  std::vector<std::size_t> chunks;
};

/// Throws when a case file is bad, or a filter or the shard selects nothing.
std::vector<Task> select_tasks(const Options &options);

} // namespace clx::conformance
