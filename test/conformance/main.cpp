// clx-conformance: runs the shipped library on a device and compares it with references.
#include "app/console.hpp"
#include "app/reports.hpp"
#include "app/runner.hpp"
#include "app/signals.hpp"
#include "device/system.hpp"

#include <fmt/core.h>

#include <set>

namespace clx::conformance {
namespace {

using namespace std::chrono_literals;

constexpr int could_not_run = 2;

void print_error(std::string_view message) {
  std::fprintf(stderr, "clx-conformance: %s\n", printable(message).c_str());
}

struct Report {
  device::ReportFile file;
  std::string (*text)(const Results &);
};

std::vector<Report> open_reports(const Options &options) {
  std::vector<Report> reports;
  if (!options.json_file.empty())
    reports.push_back({device::ReportFile(options.json_file), json_report});
  if (!options.junit_file.empty())
    reports.push_back({device::ReportFile(options.junit_file), junit_report});

  std::error_code no_path; // Such as a pipe, which no report can replace.
  std::set<std::filesystem::path> in_use{
      std::filesystem::weakly_canonical(options.target.library, no_path)};
  for (const std::string &file : options.case_files)
    in_use.insert(std::filesystem::weakly_canonical(file, no_path));
  for (const Report &report : reports)
    if (!in_use.insert(report.file.path()).second)
      throw std::runtime_error(fmt::format("a report would overwrite {}, which this run also uses",
                                           report.file.path().string()));
  return reports;
}

void list(const std::vector<Task> &tasks, std::string_view choice) {
  const std::vector<device::Description> devices = device::list_devices();
  if (!choice.empty())
    device::choose_device(devices, choice);
  for (const Task &task : tasks)
    fmt::print("{}\n", printable(task.check.name));
  fmt::print("\nDevices:\n");
  for (const device::Description &device : devices)
    fmt::print("  {}\n", printable(device::to_string(device)));
}

/// Shows progress and failures until the run ends. After a signal it waits only a moment for
/// the chunks in hand: one may be in a long compilation, or hung.
void watch(Runner &runner) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point deadline = Clock::time_point::max();
  ProgressLine line;
  for (bool running = true; running;) {
    if (const std::string reason = wait_for_signal(20ms); !reason.empty()) {
      runner.stop(reason);
      deadline = std::min(deadline, Clock::now() + 2s);
    }
    running = !runner.finished() && Clock::now() < deadline;
    for (const Result &failure : runner.take_failures()) {
      line.clear();
      fmt::print("{}\n", failure_text(failure));
      std::fflush(stdout);
    }
    line.update(runner.progress().done, runner.progress().total);
  }
  line.clear();
}

/// Returns the exit status.
int conclude(const Results &results, const std::vector<Report> &reports) {
  int status = results.exit_status();
  for (const Report &report : reports) {
    try {
      report.file.write(report.text(results));
    } catch (const std::system_error &error) {
      print_error(error.what());
      status = status == 0 ? could_not_run : status;
    }
  }
  for (const Result &check : results.checks)
    if (check.status() == Status::failed && check.chunks_done != check.chunks)
      fmt::print("{}\n", failure_text(check));
  fmt::print("{}", summary_text(results));
  std::fflush(stdout);
  if (!results.stop_reason.empty())
    print_error(results.stop_reason);
  else if (results.count(Status::skipped) == results.checks.size())
    print_error("nothing ran: every selected check was skipped");
  return status;
}

int run(const Options &options) {
  std::vector<Task> tasks = select_tasks(options);
  if (options.list) {
    list(tasks, options.target.device);
    return 0;
  }
  const std::vector<Report> reports = open_reports(options);
  hold_interrupts();
  const std::unique_ptr<device::Device> device = device::open(options.target);
  catch_crashes();
  Runner runner(options, *device, std::move(tasks));
  watch(runner);
  const int status = conclude(runner.results(), reports);
  if (!runner.finished())
    std::_Exit(status);
  return status;
}

} // namespace
} // namespace clx::conformance

int main(int argc, char **argv) {
  using namespace clx::conformance;
  try {
    const std::optional<Options> options = parse_options(argc, argv);
    return options ? run(*options) : 0;
  } catch (const std::exception &error) {
    print_error(error.what());
    return could_not_run;
  }
}
