#include "app/reports.hpp"

#include "app/console.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace clx::conformance {
namespace {

using Json = nlohmann::ordered_json;

/// A driver's strings and a file's name need not be UTF-8; what is not becomes U+FFFD.
std::string dump(const Json &value) {
  return value.dump(1, ' ', false, Json::error_handler_t::replace);
}

Json check_json(const Result &check) {
  Json entry;
  entry["name"] = check.name;
  entry["status"] = status_names.at(static_cast<std::size_t>(check.status()));
  entry["chunks"] = check.chunks_done;
  entry["compared"] = check.tally.compared;
  entry["wrong"] = check.tally.wrong;
  entry["seconds"] = check.seconds;
  for (const auto &[quantity, measurement] : check.tally.greatest)
    entry["greatest"][quantity] = {{"value", measurement.value}, {"input", measurement.input}};
  if (!check.origin.empty())
    entry["origin"] = check.origin;
  if (check.status() == Status::skipped)
    entry["reason"] = check.skip_reason;
  if (!check.flaw.empty())
    entry["reason"] = check.flaw;
  if (check.status() == Status::failed) {
    entry["messages"] = check.tally.messages;
    entry["repeat"] = check.repeat;
  }
  return entry;
}

/// Text for an attribute or an element. XML 1.0 cannot hold most control characters, U+FFFE or
/// U+FFFF in any spelling.
std::string xml(const std::string &text) {
  static constexpr std::pair<std::string_view, std::string_view> escapes[] = {
      {"&", "&amp;"},  {"<", "&lt;"},         {">", "&gt;"},        {"\"", "&quot;"},
      {"\n", "&#10;"}, {"\ufffe", "\\ufffe"}, {"\uffff", "\\uffff"}};
  const std::string valid = printable(Json::parse(dump(text)).get<std::string>());
  std::string escaped;
  for (std::string_view rest = valid; !rest.empty();) {
    const auto *escape = std::ranges::find_if(
        escapes, [&](const auto &pair) { return rest.starts_with(pair.first); });
    const bool is_plain = escape == std::end(escapes);
    escaped += is_plain ? rest.substr(0, 1) : escape->second;
    rest.remove_prefix(is_plain ? 1 : escape->first.size());
  }
  return escaped;
}

std::string junit_case(const std::string &name, double seconds, std::string_view verdict) {
  return fmt::format("  <testcase classname=\"{}\" name=\"{}\" time=\"{:.3f}\">{}</testcase>\n",
                     xml(name.substr(0, name.find('/'))), xml(name), seconds, verdict);
}

std::string junit_verdict(const Result &check) {
  if (check.status() == Status::failed)
    return fmt::format("<failure message=\"{} of {} values are wrong\">{}</failure>",
                       check.tally.wrong, check.tally.compared, xml(failure_text(check)));
  if (check.status() == Status::passed)
    return {};
  return fmt::format("<skipped message=\"{}\"/>", check.status() == Status::skipped
                                                      ? xml(check.skip_reason)
                                                      : "the run stopped before this check ended");
}

/// What is needed to repeat the run.
std::vector<std::pair<std::string, std::string>> properties(const Results &results) {
  const Options &options = results.options;
  return {{"version", CLX_PROJECT_VERSION},
          {"device", results.device.name},
          {"platform", results.device.platform},
          {"device_version", results.device.version},
          {"route", std::string(device::traits(options.target.route).name)},
          {"library", results.library},
          {"build_options", options.build_options},
          {"level", std::string(to_string(options.level))},
          {"seed", std::to_string(options.seed)},
          {"shard", fmt::format("{}/{}", options.shard.index, options.shard.count)}};
}

} // namespace

std::string json_report(const Results &results) {
  Json report;
  report["format_version"] = report_format_version;
  for (const auto &[name, value] : properties(results))
    report[name] = value;
  report["library_files"] = results.library_files;
  report["complete"] = results.stop_reason.empty();
  if (!results.stop_reason.empty())
    report["error"] = results.stop_reason;
  if (!results.in_hand.empty())
    report["running"] = results.in_hand;
  report["seconds"] = results.seconds;
  for (std::size_t status = 0; status < status_names.size(); ++status)
    report["summary"][std::string(status_names.at(status))] =
        results.count(static_cast<Status>(status));
  Json &checks = report["checks"] = Json::array();
  for (const Result &check : results.checks)
    checks.push_back(check_json(check));
  return dump(report) + '\n';
}

std::string junit_report(const Results &results) {
  const std::size_t errors = results.stop_reason.empty() ? 0 : 1;
  std::string text = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n <testsuite "
      "name=\"clx-conformance\" "
      "tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\" time=\"{:.3f}\">\n  "
      "<properties>\n",
      results.checks.size() + errors, results.count(Status::failed), errors,
      results.count(Status::skipped) + results.count(Status::unfinished), results.seconds);
  for (const auto &[name, value] : properties(results))
    text += fmt::format("   <property name=\"{}\" value=\"{}\"/>\n", name, xml(value));
  for (const std::string &file : results.library_files)
    text += fmt::format("   <property name=\"library_file\" value=\"{}\"/>\n", xml(file));
  text += "  </properties>\n";
  for (const Result &check : results.checks)
    text += junit_case(check.name, check.seconds, junit_verdict(check));
  if (errors != 0)
    text += junit_case("run/complete", 0,
                       fmt::format("<error message=\"the run is incomplete\">{}</error>",
                                   xml(results.stop_reason)));
  return text + " </testsuite>\n</testsuites>\n";
}

} // namespace clx::conformance
