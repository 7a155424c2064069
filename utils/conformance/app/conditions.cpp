#include "app/conditions.hpp"

#include <fmt/core.h>

#include <iterator>
#include <sstream>

namespace clx::conformance {

std::vector<std::string> build_options_of(const Options &options) {
  std::istringstream stream(options.build_options);
  return {std::istream_iterator<std::string>(stream), {}};
}

Conditions conditions_of(const Options &options, const device::Description &device) {
  const std::vector<std::string> words = build_options_of(options);
  const auto has = [&](std::string_view option) { return std::ranges::count(words, option) != 0; };
  return {.seed = options.seed,
          .finite_math = has("-cl-fast-relaxed-math") || has("-cl-finite-math-only"),
          .flush_subnormals = has("-cl-denorms-are-zero"),
          .no_signed_zeros = has("-cl-no-signed-zeros"),
          .unsafe_math = has("-cl-fast-relaxed-math") || has("-cl-unsafe-math-optimizations"),
          .half_subnormals = device.half_subnormals,
          .float_subnormals = device.float_subnormals,
          .source_form = options.target.route == device::Route::source};
}

std::string skip_reason(const Check &check, device::Features features) {
  for (const Probe *probe : check.probes) {
    if (!features.fp16 && probe->mentions(f16))
      return "the device lacks cl_khr_fp16";
    if (!features.fp64 && probe->mentions(f64))
      return "the device lacks cl_khr_fp64";
    if (!features.generic_pointers && probe->generic_pointers)
      return "the device lacks the generic address space";
  }
  return {};
}

void require_extensions(const Options &options, const device::Device &device) {
  for (const std::string &name : options.required)
    if (!(name == "fp16" ? device.features().fp16 : device.features().fp64))
      throw std::runtime_error(fmt::format("{} lacks cl_khr_{} on the {} route, and it is required",
                                           device.description().name, name,
                                           device::traits(options.target.route).name));
}

} // namespace clx::conformance
