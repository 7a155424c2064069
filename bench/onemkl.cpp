#include "onemkl.hpp"

#include <cstdlib>
#include <dlfcn.h>
#include <stdexcept>

namespace clx::bench {
namespace {

// From mkl_vsl_defines.h.
constexpr int vsl_philox = 16 << 20, vsl_uniform_bits = 0, vsl_box_muller_2 = 1;

template <typename... Arguments>
void call_onemkl(const std::string &name, Arguments... arguments) {
  static void *const library = [] {
    setenv("MKL_THREADING_LAYER", "SEQUENTIAL", 1);
    return dlopen((std::getenv("MKLROOT") + std::string("/lib/libmkl_rt.so")).c_str(), RTLD_NOW);
  }();
  void *function = library != nullptr ? dlsym(library, name.c_str()) : nullptr;
  if (function == nullptr)
    throw std::runtime_error(dlerror());
  if (const int status = reinterpret_cast<int (*)(Arguments...)>(function)(arguments...))
    throw std::runtime_error(name + " failed with status " + std::to_string(status));
}

/// Each pass goes on in one stream.
template <typename T, typename... Parameters>
Contender onemkl_fill(const std::string &name, int method, Parameters... parameters) {
  Contender contender = on_host<T>("oneMKL " + name, [=](T *out) {
    static void *stream = nullptr;
    if (stream == nullptr)
      call_onemkl("vslNewStream", &stream, vsl_philox, 1U);
    call_onemkl(name, method, stream, int{tile}, out, parameters...);
  });
  if (std::getenv("MKLROOT") == nullptr)
    contender.obstacle = "MKLROOT does not name a folder with oneMKL";
  return contender;
}

} // namespace

Contender onemkl_words() { return onemkl_fill<unsigned>("viRngUniformBits", vsl_uniform_bits); }

Contender onemkl_normals() {
  return onemkl_fill<float>("vsRngGaussian", vsl_box_muller_2, 0.0F, 1.0F);
}

} // namespace clx::bench
