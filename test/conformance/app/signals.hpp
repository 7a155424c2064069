// The signals that end a run early. The main thread polls for them, so that it can still report.
#pragma once

#include <chrono>
#include <string>

namespace clx::conformance {

/// Holds back Ctrl-C and SIGTERM. A handler would not do: the compiler inside an OpenCL runtime
/// installs its own. Call this before any thread exists.
void hold_interrupts();

/// From now on, a thread that crashes in a driver or a kernel is parked.
void catch_crashes();

/// Waits for up to `time`, less than a second. Returns why the run must stop, or nothing.
std::string wait_for_signal(std::chrono::nanoseconds time);

} // namespace clx::conformance
