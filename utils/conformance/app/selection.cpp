#include "app/selection.hpp"

#include "app/console.hpp"
#include "checks/catalogue.hpp"
#include "device/system.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include <fstream>

namespace clx::conformance {
namespace {

namespace fs = std::filesystem;

void append_cases(Checks &checks, const fs::path &path, Subject subject) {
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
  std::ranges::move(read_cases(file, path.string(), case_families(subject)),
                    std::back_inserter(checks));
}

Checks all_checks(const Options &options) {
  const Subject subject =
      options.target.route == device::Route::driver ? Subject::driver : Subject::library;
  Checks checks;
  for (const std::string &file : options.case_files)
    append_cases(checks, file, subject);
  if (!options.case_files.empty())
    return checks;

  checks = generated_checks(subject, options.level);
  for (const CaseFamily &family : case_families(subject))
    if (family.decode != nullptr)
      append_cases(checks,
                   device::data_directory() / "cases" / fmt::format("{}.jsonl", family.name),
                   subject);
  return checks;
}

bool is_control(char letter) { return std::iscntrl(static_cast<unsigned char>(letter)) != 0; }

bool matches(const std::string &glob, std::string name) {
  // A case's id may hold a NUL, which would end the name early.
  std::ranges::replace(name, '\0', '\n');
  return fnmatch(glob.c_str(), name.c_str(), FNM_EXTMATCH) == 0;
}

void apply_filters(Checks &checks, const std::vector<std::string> &globs, Level level) {
  for (const std::string &glob : globs)
    if (std::ranges::none_of(checks, [&](const Check &check) { return matches(glob, check.name); }))
      throw std::runtime_error(
          fmt::format("the filter '{}' matches no check at the {} level; --list shows their names",
                      glob, to_string(level)));
  if (!globs.empty())
    std::erase_if(checks, [&](const Check &check) {
      return std::ranges::none_of(globs,
                                  [&](const auto &glob) { return matches(glob, check.name); });
    });
}

/// A glob that matches this name, with `?` for what a terminal would not show.
std::string literal_glob(std::string_view name) {
  std::string glob;
  for (const char letter : name) {
    if (std::string_view("*?[]()\\").find(letter) != std::string_view::npos)
      glob += '\\';
    glob += is_control(letter) ? '?' : letter;
  }
  return glob;
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("+,-./=_").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain))
    return std::string(text);
  const bool is_shown = one_line(text) == text;
  std::string word = is_shown ? "'" : "$'";
  for (const char letter : text) {
    if (is_shown)
      word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    else if (is_plain(letter))
      word += letter;
    else
      word += fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
  }
  return word + "'";
}

} // namespace

std::vector<Task> select_tasks(const Options &options) {
  Checks checks = all_checks(options);
  apply_filters(checks, options.filters, options.level);

  std::vector<Task> tasks;
  std::size_t number = 0;
  for (Check &check : checks) {
    std::vector<std::size_t> chunks;
    for (std::size_t chunk = 0; chunk < check.chunks; ++chunk)
      if (number++ % options.shard.count == options.shard.index)
        chunks.push_back(chunk);
    if (!chunks.empty())
      tasks.push_back({std::move(check), std::move(chunks)});
  }
  if (tasks.empty())
    throw std::runtime_error(fmt::format("shard {}/{} is empty: the selection has only {} chunks",
                                         options.shard.index, options.shard.count, number));
  return tasks;
}

std::string repeat_command(const Options &options, const Check &check, std::size_t chunk) {
  std::string command = shell_word(options.program);
  const auto add = [&](std::string_view flag, std::string_view value) {
    if (!value.empty())
      command += fmt::format(" {} {}", flag, shell_word(value));
  };
  add("--device", options.target.device);
  add("--route", device::traits(options.target.route).name);
  add("--library", options.target.library.string());
  add("--build-options", options.build_options);
  if (options.timeout)
    add("--timeout", std::to_string(options.timeout->count()));
  add("--level", to_string(options.level));
  add("--seed", std::to_string(options.seed));
  if (!options.case_files.empty())
    add("--cases", check.origin.substr(0, check.origin.rfind(':')));
  add("--filter", literal_glob(check.name));
  if (check.chunks > 1)
    add("--shard", fmt::format("{}/{}", chunk, check.chunks));
  return command;
}

} // namespace clx::conformance
