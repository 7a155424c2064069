#include "device/system.hpp"
#include "rows.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <fnmatch.h>

namespace clx::bench {
namespace {

std::vector<Row> select_rows(Machine &machine, const std::string &filter) {
#ifdef CLX_HOST_PEERS
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma"))
    throw std::runtime_error("the peers on the host need a processor with AVX2 and FMA");
#endif
  std::vector<Row> rows;
  for (const auto add : {add_remainder_rows, add_divisor_rows, add_random_rows, add_framework_rows})
    add(machine, rows);
  std::erase_if(rows, [&](const Row &row) {
    return fnmatch(filter.c_str(), row.name.c_str(), FNM_EXTMATCH) != 0;
  });
  if (rows.empty())
    throw std::runtime_error(fmt::format("no benchmark matches the filter '{}'", filter));
  return rows;
}

void print_row(const Measurement &m) {
  fmt::print("{:<44} {:>8.3f} {:>8.3f} {:>7.2f}x  {} | {}{}\n", m.name, m.ours.ns_per_element,
             m.peer.ns_per_element, m.ratio(), m.ours.label, m.peer.label,
             m.agrees ? "" : "  RESULTS DIFFER");
  std::fflush(stdout);
}

void print_means(const std::vector<Measurement> &measurements) {
  std::map<std::string, std::vector<double>> groups;
  for (const Measurement &m : measurements)
    groups[m.name.substr(0, m.name.find('/', m.name.find('/') + 1))].push_back(m.ratio());

  fmt::print("\n{:<44} {:>8} {:>8} {:>8}\n", "group", "rows", "least", "geomean");
  for (const auto &[group, ratios] : groups) {
    double logs = 0;
    for (const double ratio : ratios)
      logs += std::log(ratio);
    fmt::print("{:<44} {:>8} {:>7.2f}x {:>7.2f}x\n", group, ratios.size(), std::ranges::min(ratios),
               std::exp(logs / static_cast<double>(ratios.size())));
  }
}

std::string to_json(const Machine &machine, const std::vector<Measurement> &measurements) {
  using Json = nlohmann::ordered_json;
  const auto side = [](const Timing &t) {
    return Json{{"label", t.label}, {"ns_per_element", t.ns_per_element}};
  };
  Json report{{"format_version", 1},
              {"device", machine.description().name},
              {"runtime", machine.description().version}};
  for (const Measurement &m : measurements)
    report["rows"].push_back({{"name", m.name},
                              {"ours", side(m.ours)},
                              {"peer", side(m.peer)},
                              {"ratio", m.ratio()},
                              {"agrees", m.agrees}});
  return report.dump(1) + '\n';
}

int run(const std::string &filter, const std::string &json_path) {
  std::optional<device::ReportFile> report;
  if (!json_path.empty())
    report.emplace(json_path);
  Machine machine;
  const std::vector<Row> rows = select_rows(machine, filter);
  fmt::print("{}, one core\n\n{:<44} {:>8} {:>8} {:>8}  {}\n", to_string(machine.description()),
             "ns an element", "ours", "peer", "ratio", "ours | peer");

  std::vector<Measurement> measurements;
  for (const Row &row : rows)
    print_row(measurements.emplace_back(measure(row)));
  print_means(measurements);
  if (report)
    report->write(to_json(machine, measurements));
  return std::ranges::all_of(measurements, &Measurement::agrees) ? 0 : 1;
}

} // namespace
} // namespace clx::bench

int main(int argc, char **argv) try {
  CLI::App app("Times libclx beside its peers on one core. Exit 0: done; 1: results differ; "
               "2: could not run.");
  std::string filter = "*";
  std::string json_path;
  app.add_option("--filter", filter, "Run only the rows whose name matches")->type_name("GLOB");
  app.add_option("--json", json_path, "Also write the figures here")->type_name("FILE");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError &error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  return clx::bench::run(filter, json_path);
} catch (const std::exception &error) {
  std::fprintf(stderr, "clx-bench: error: %s\n", error.what());
  return 2;
}
