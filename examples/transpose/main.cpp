// Transposes a tensor from NCHW to NHWC. The host prepares a divisor for each extent once, and
// passes it to the kernel as it is.

#include "../load_program.hpp"

#include <clx/host.hpp>

#include <cstdio>
#include <numeric>

namespace {

constexpr int images = 5, channels = 3, rows = 37, columns = 61;

std::vector<int> transpose_on_device(std::vector<int> in) {
  using Divisor = clx::index_divisor;
  cl::KernelFunctor<cl::Buffer, cl::Buffer, Divisor, Divisor, Divisor> to_channels_last(
      load_program(KERNEL_MODULE), "to_channels_last");
  std::vector<int> out(in.size());
  const cl::Buffer in_buffer(in.begin(), in.end(), true);
  const cl::Buffer out_buffer(out.begin(), out.end(), false);
  to_channels_last(cl::EnqueueArgs(in.size()), in_buffer, out_buffer, Divisor(channels),
                   Divisor(rows), Divisor(columns));
  cl::copy(out_buffer, out.begin(), out.end());
  return out;
}

std::vector<int> transpose_on_host(const std::vector<int> &in) {
  std::vector<int> out;
  for (int image = 0; image < images; ++image)
    for (int pixel = 0; pixel < rows * columns; ++pixel)
      for (int channel = 0; channel < channels; ++channel)
        out.push_back(in[(image * channels + channel) * rows * columns + pixel]);
  return out;
}

} // namespace

int main(int argc, char **argv) try {
  choose_device(argc, argv);
  std::vector<int> tensor(images * channels * rows * columns);
  std::iota(tensor.begin(), tensor.end(), 0);
  const bool same = transpose_on_device(tensor) == transpose_on_host(tensor);
  std::printf("%zu elements: %s\n", tensor.size(), same ? "device and host agree" : "MISMATCH");
  return same ? 0 : 1;
} catch (const std::exception &error) {
  std::fprintf(stderr, "failed: %s\n", error.what());
  return 2;
}
