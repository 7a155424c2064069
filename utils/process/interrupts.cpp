#include "process/interrupts.hpp"

#include "process/temporary_directory.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <thread>

namespace clx::process {
namespace {

/// All but those of job control, and those that end nothing.
sigset_t ending_signals() {
  sigset_t signals;
  sigfillset(&signals);
  for (const int signal : {SIGTSTP, SIGTTIN, SIGTTOU, SIGCONT, SIGCHLD, SIGURG, SIGWINCH})
    sigdelset(&signals, signal);
  return signals;
}

bool is_ignored(int signal) {
  struct sigaction action {};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

/// Asked before LLVM can have replaced the action.
const bool under_nohup = is_ignored(SIGHUP);

bool has_running_child() {
  siginfo_t ended{};
  return waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0;
}

} // namespace

void hold_interrupts() {
  sigset_t signals = ending_signals();
  // A fault reaches no handler while its signal is blocked.
  for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP})
    sigdelset(&signals, signal);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

HeldInterrupts::HeldInterrupts() {
  const sigset_t signals = ending_signals();
  pthread_sigmask(SIG_BLOCK, &signals, &before_);
}

HeldInterrupts::~HeldInterrupts() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

bool interrupted() {
  const sigset_t ending = ending_signals();
  sigset_t pending;
  sigpending(&pending);
  // The write that raised one of these has failed, and tells more.
  sigdelset(&pending, SIGPIPE);
  sigdelset(&pending, SIGXFSZ);
  if (under_nohup)
    sigdelset(&pending, SIGHUP);
  for (int signal = 1; signal < NSIG; ++signal)
    if (sigismember(&pending, signal) == 1 && sigismember(&ending, signal) == 1)
      return true;
  return false;
}

void wind_down() {
  using namespace std::chrono_literals;
  kill(getpid(), SIGTERM);
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while ((TemporaryDirectory::any_exists() || has_running_child()) &&
         std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(5ms);
}

} // namespace clx::process
