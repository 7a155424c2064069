#include "process/child.hpp"

#include "process/interrupts.hpp"
#include "process/temporary_directory.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <optional>
#include <system_error>
#include <thread>

namespace clx::process {
namespace {

using namespace std::chrono_literals;

[[noreturn]] void fail(const std::string &what, int error = errno) {
  throw std::system_error(error, std::generic_category(), what);
}

/// Waits until the child has ended, or `give_up` holds.
std::optional<Ending> wait_for(pid_t child, const std::function<bool()> &give_up) {
  for (int status = 0;; std::this_thread::sleep_for(5ms)) {
    const pid_t ended = waitpid(child, &status, WNOHANG);
    if (ended < 0)
      fail("cannot wait for a child process");
    if (ended == child)
      return WIFSIGNALED(status) ? Ending{.signal = WTERMSIG(status)}
                                 : Ending{.status = WEXITSTATUS(status)};
    if (give_up())
      return {};
  }
}

/// Asks first, so that the child can end its own children.
void terminate(pid_t child) {
  kill(child, SIGTERM);
  kill(child, SIGCONT);
  const auto deadline = std::chrono::steady_clock::now() + 5s;
  if (!wait_for(child, [=] { return std::chrono::steady_clock::now() > deadline; })) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  }
}

/// `start` gets the child's $TMPDIR and returns its id.
Ending supervise(const std::function<pid_t(const std::string &)> &start) {
  // Whoever started this program may have ignored it, which discards the children's statuses.
  std::signal(SIGCHLD, SIG_DFL);
  const TemporaryDirectory directory;
  const pid_t child = start(directory.path());
  const std::optional<Ending> ending = wait_for(child, interrupted);
  if (!ending)
    terminate(child);
  // Ctrl-C reaches the child too, whose failure is then no news.
  if (!ending || interrupted())
    throw Interrupted();
  return *ending;
}

std::vector<std::string> environment_with(const std::string &temporary) {
  std::vector<std::string> variables{"TMPDIR=" + temporary};
  for (char **variable = environ; *variable != nullptr; ++variable)
    if (!std::string_view(*variable).starts_with("TMPDIR="))
      variables.emplace_back(*variable);
  return variables;
}

std::vector<char *> null_terminated(std::vector<std::string> &words) {
  std::vector<char *> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i)
    pointers[i] = words[i].data();
  return pointers;
}

pid_t spawn(std::vector<std::string> &command, std::vector<std::string> environment,
            const std::filesystem::path &log, const std::filesystem::path &input) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  if (!input.empty())
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  if (!log.empty()) {
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  }

  // The child holds no signal back, and SIGTERM ends it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGTERM);
  posix_spawnattr_setsigdefault(&attributes, &signals);

  pid_t child = 0;
  const int error =
      posix_spawn(&child, command.front().c_str(), &files, &attributes,
                  null_terminated(command).data(), null_terminated(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0)
    fail("cannot run " + command.front(), error);
  return child;
}

/// No exception may unwind into the copy of the caller's frames.
[[noreturn]] void be_child(const std::function<int()> &work,
                           const std::string &temporary) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  setenv("TMPDIR", temporary.c_str(), 1);
  TemporaryDirectory::disown_all();
  std::_Exit(work());
}

} // namespace

Ending run(std::vector<std::string> command, const std::filesystem::path &log,
           const std::filesystem::path &input) {
  return supervise([&](const std::string &temporary) {
    return spawn(command, environment_with(temporary), log, input);
  });
}

Ending run_forked(const std::function<int()> &work) {
  return supervise([&](const std::string &temporary) {
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child < 0)
      fail("cannot start a child process");
    if (child == 0)
      be_child(work, temporary);
    return child;
  });
}

} // namespace clx::process
