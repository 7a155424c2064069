// The signals that ask a program to end, such as Ctrl-C, SIGTERM and SIGHUP.
//
// They are blocked and left pending, so that any thread can ask for them, and the program ends by
// unwinding. A handler would not do: LLVM, in an OpenCL runtime too, installs its own.
#pragma once

#include <csignal>
#include <stdexcept>

namespace clx::process {

/// Holds them back for good, in this thread and those that it starts. A closed pipe or a file size
/// limit then makes a write fail.
void hold_interrupts();

/// Holds them back while it lives. One that came meanwhile then ends the program.
class HeldInterrupts {
public:
  HeldInterrupts();
  HeldInterrupts(const HeldInterrupts &) = delete;
  HeldInterrupts &operator=(const HeldInterrupts &) = delete;
  ~HeldInterrupts();

private:
  sigset_t before_{};
};

/// Whether one is being held back.
bool interrupted();

/// Thrown in place of starting, or waiting for, what would outlive the program.
class Interrupted : public std::runtime_error {
public:
  Interrupted() : std::runtime_error("interrupted") {}
};

/// For a program that must exit while its other threads run: interrupts them, and waits a few
/// seconds at most until their child processes and temporary directories are gone.
void wind_down();

} // namespace clx::process
