#include "app/crashes.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>

namespace clx::conformance {
namespace {

/// Not SIGFPE: PoCL handles it, since a kernel may divide by zero.
constexpr int crash_signals[] = {SIGABRT, SIGBUS, SIGILL, SIGSEGV, SIGSYS, SIGTRAP};

std::atomic<bool> is_catching = false;
std::atomic<bool> exit_was_called = false;
std::atomic<int> crash_signal = 0;

[[noreturn]] void park() {
  // Ends the process should this thread hold a lock that reporting needs.
  for (unsigned seconds_left = 20; seconds_left != 0;)
    seconds_left = sleep(seconds_left);
  std::_Exit(2);
}

void on_crash(int signal, siginfo_t *cause, void * /*context*/) {
  crash_signal = signal;
  // One that another process sent may well have reached the main thread, which can go on.
  if (cause->si_code != SI_USER)
    park();
}

/// LLVM exits with 1 on a fatal error, which would mean a wrong result.
void on_exit_call() {
  if (is_catching) {
    exit_was_called = true;
    park();
  }
}

} // namespace

CrashCatcher::CrashCatcher() {
  struct sigaction action {};
  action.sa_sigaction = on_crash;
  action.sa_flags = SA_SIGINFO;
  for (const int signal : crash_signals)
    sigaction(signal, &action, nullptr);
  is_catching = true;
  std::atexit(on_exit_call);
}

CrashCatcher::~CrashCatcher() {
  is_catching = false;
  for (const int signal : crash_signals)
    std::signal(signal, SIG_DFL);
}

std::string CrashCatcher::crash() {
  if (crash_signal != 0)
    return std::string("a kernel or the runtime crashed: ") + strsignal(crash_signal);
  return exit_was_called ? "the runtime called exit" : "";
}

} // namespace clx::conformance
