// Child processes that do not outlive their caller. On an interrupt the child is ended and
// Interrupted is thrown. Each has a $TMPDIR of its own, which is removed after it.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace clx::process {

struct Ending {
  int status = 0; ///< Given to exit.
  int signal = 0; ///< That killed it, if one did.

  [[nodiscard]] bool succeeded() const { return status == 0 && signal == 0; }
};

/// Runs the program at `command[0]` to its end. No shell reads the arguments. Its standard output
/// and standard error go to the file `log`, and its standard input is the file `input`, if named.
Ending run(std::vector<std::string> command, const std::filesystem::path &log = {},
           const std::filesystem::path &input = {});

/// Runs `work` in a copy of this process, which must have one thread. It returns the exit status.
Ending run_forked(const std::function<int()> &work);

} // namespace clx::process
