// Unchanged kernels on a second OpenCL driver, such as a private PoCL, against the installed one.
// Two copies of one driver cannot share a process, so the second runs in a child.
#pragma once

#include "kernel.hpp"

#include <sys/types.h>

namespace clx::bench {

class SecondDriver {
public:
  /// `vendors` is its OCL_ICD_VENDORS. This process must have one thread, and no OpenCL yet.
  SecondDriver(std::filesystem::path vendors, const device::Settings &target);
  SecondDriver(const SecondDriver &) = delete;
  SecondDriver &operator=(const SecondDriver &) = delete;
  ~SecondDriver();

  /// Rows in which this driver is our side, and `installed` the peer. It must outlive them.
  [[nodiscard]] std::vector<Row> rows(Machine &installed) const;

private:
  [[nodiscard]] Runner prepare(std::size_t row) const;

  std::filesystem::path vendors_;
  int socket_ = -1;
  pid_t child_ = -1;
};

} // namespace clx::bench
