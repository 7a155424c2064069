// What the harness takes for granted of each route.
#include "device/device.hpp"
#include "unit/support.hpp"

#include <future>

namespace clx::conformance {
namespace {

class EachRoute : public testing::TestWithParam<device::Route> {
protected:
  std::unique_ptr<device::Device> device_ = device::open({.route = GetParam()});

  /// The bits of 2^-149 * 2.
  std::uint32_t twice_the_least_float(const std::vector<std::string> &options) {
    const auto program =
        device_->build("kernel void twice(global float *x) { x[0] *= x[1]; }", options);
    const auto buffer = device_->upload(std::array{0x1p-149F, 2.0F});
    program->launch("twice", {buffer.get()}, {});
    return device::download<std::uint32_t>(*buffer, 1).front();
  }
};

// A run under this option would prove nothing if the option were lost on the way.
TEST_P(EachRoute, FlushesSubnormalsOnlyWhenAsked) {
  EXPECT_EQ(twice_the_least_float({"-cl-denorms-are-zero"}), 0);
  EXPECT_EQ(twice_the_least_float({}), 2);
}

TEST_P(EachRoute, ShowsTheCompilersLogWithTheKernelsLineNumbers) {
  const std::string text = "#include <clx/clx.h>\n\nkernel void k() { misspelt = 1; }\n";
  EXPECT_THAT(error_of([&] { std::ignore = device_->build(text, {}); }),
              AllOf(HasSubstr(":3:19"), HasSubstr("'misspelt'")));
}

TEST_P(EachRoute, ServesSeveralThreadsAtOnce) {
  const auto count_in_steps = [&](std::uint32_t step) {
    const auto program = device_->build("kernel void add(global uint *x) { *x += STEP; }",
                                        {"-DSTEP=" + std::to_string(step)});
    std::uint32_t sum = 0;
    for (int turn = 0; turn < 100; ++turn) {
      const auto buffer = device_->upload(std::array{sum});
      program->launch("add", {buffer.get()}, {});
      sum = device::download<std::uint32_t>(*buffer, 1).front();
    }
    return sum;
  };
  std::vector<std::future<std::uint32_t>> sums;
  for (std::uint32_t step = 1; step <= 4; ++step)
    sums.push_back(std::async(std::launch::async, count_in_steps, step));
  for (std::uint32_t step = 1; step <= 4; ++step)
    EXPECT_EQ(sums[step - 1].get(), 100 * step);
}

INSTANTIATE_TEST_SUITE_P(Pocl, EachRoute,
                         testing::Values(device::Route::bitcode, device::Route::source,
                                         device::Route::amdgcn_on_cpu, device::Route::nvptx_on_cpu),
                         [](const auto &test) {
                           const std::string_view name = device::traits(test.param).name;
                           return std::string(name.substr(0, name.find('-')));
                         });

} // namespace
} // namespace clx::conformance
