// A crash in a driver or a kernel. The main thread polls for one, so that it can still report.
#pragma once

#include <string>

namespace clx::conformance {

/// While it lives, a thread that crashes or calls exit is parked.
class CrashCatcher {
public:
  CrashCatcher();
  CrashCatcher(const CrashCatcher &) = delete;
  CrashCatcher &operator=(const CrashCatcher &) = delete;
  ~CrashCatcher();

  /// What happened; empty if nothing did.
  [[nodiscard]] static std::string crash();
};

} // namespace clx::conformance
