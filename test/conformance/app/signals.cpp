#include "app/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>

namespace clx::conformance {
namespace {

std::atomic<int> crash_signal = 0;

sigset_t interrupts() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  return signals;
}

[[noreturn]] void park(int signal) {
  crash_signal = signal;
  // Ends the process should this thread hold a lock that reporting needs.
  constexpr unsigned patience_seconds = 20;
  alarm(patience_seconds);
  for (;;)
    pause();
}

} // namespace

void hold_interrupts() {
  const sigset_t signals = interrupts();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

void catch_crashes() {
  for (const int signal : {SIGABRT, SIGBUS, SIGILL, SIGSEGV})
    std::signal(signal, park);
}

std::string wait_for_signal(std::chrono::nanoseconds time) {
  const sigset_t signals = interrupts();
  const timespec timeout{0, time.count()};
  if (sigtimedwait(&signals, nullptr, &timeout) > 0)
    return "interrupted";
  if (crash_signal != 0)
    return std::string("a kernel or the runtime crashed: ") + strsignal(crash_signal);
  return {};
}

} // namespace clx::conformance
