// Prices an option by Monte Carlo over MPI. The result has the same bits for any number of ranks
// on one kind of device: try `mpirun -n 1` and `mpirun -n 2`.

#include "../load_program.hpp"

#include <clx/host.h>
#include <mpi.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <numeric>

namespace {

constexpr std::uint64_t paths = 1 << 20;
constexpr std::uint64_t seed = 2024;

std::uint64_t sum_payoffs(std::uint64_t first, std::uint64_t count) {
  cl::KernelFunctor<cl::Buffer, clx_philox, cl_ulong> payoffs(load_program(KERNEL_MODULE),
                                                              "payoffs");
  std::vector<cl_ulong> values(count);
  const cl::Buffer buffer(values.begin(), values.end(), false);
  payoffs(cl::EnqueueArgs(count), buffer, clx_make_philox(seed, 0, 0), first);
  cl::copy(buffer, values.begin(), values.end());
  return std::accumulate(values.begin(), values.end(), std::uint64_t{0});
}

} // namespace

int main(int argc, char **argv) try {
  MPI_Init(&argc, &argv);
  choose_device(argc, argv);
  int rank = 0;
  int ranks = 1;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);

  const std::uint64_t first = paths * rank / ranks;
  const std::uint64_t mine = sum_payoffs(first, paths * (rank + 1) / ranks - first);
  std::uint64_t total = 0;
  MPI_Reduce(&mine, &total, 1, MPI_UINT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
  if (rank == 0) {
    const double price = std::ldexp(static_cast<double>(total) / paths, -32);
    std::printf("price %.4f (%a)\n", price, price);
  }
  MPI_Finalize();
} catch (const std::exception &error) {
  std::fprintf(stderr, "failed: %s\n", error.what());
  return MPI_Abort(MPI_COMM_WORLD, 2);
}
