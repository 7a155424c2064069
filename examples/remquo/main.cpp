// Splits angles of any size into a quadrant and an exact rest, with a kernel that does not mention
// libclx.

#include "../load_program.hpp"

#include <cstdio>

int main(int argc, char **argv) try {
  choose_device(argc, argv);
  std::vector<float> degrees{100, 135, 225, -360, 1e10f, 3e38f};
  std::vector<float> rest(degrees.size());
  std::vector<int> quadrant(degrees.size());
  const cl::Buffer degrees_buffer(degrees.begin(), degrees.end(), true);
  const cl::Buffer rest_buffer(rest.begin(), rest.end(), false);
  const cl::Buffer quadrant_buffer(quadrant.begin(), quadrant.end(), false);

  cl::KernelFunctor<cl::Buffer, cl::Buffer, cl::Buffer> reduce_angles(load_program(KERNEL_MODULE),
                                                                      "reduce_angles");
  reduce_angles(cl::EnqueueArgs(degrees.size()), degrees_buffer, rest_buffer, quadrant_buffer);
  cl::copy(rest_buffer, rest.begin(), rest.end());
  cl::copy(quadrant_buffer, quadrant.begin(), quadrant.end());

  for (std::size_t i = 0; i < degrees.size(); ++i)
    std::printf("%g: quadrant %d, rest %g\n", degrees[i], quadrant[i], rest[i]);
} catch (const std::exception &error) {
  std::fprintf(stderr, "failed: %s\n", error.what());
  return 2;
}
