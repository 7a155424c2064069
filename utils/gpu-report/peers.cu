// The peers of kernels.cl as NVIDIA ships them: libdevice's remquo, the / operator and cuRAND.
#include <curand_kernel.h>

#define REMQUO(name, T)                                                                            \
  extern "C" __global__ void name(T *x, const T *y, int *quo) {                                    \
    unsigned i = threadIdx.x;                                                                      \
    int q;                                                                                         \
    x[i] = remquo(x[i], y[i], &q);                                                                 \
    quo[i] = q;                                                                                    \
  }

#define DIVIDE(name, T)                                                                            \
  extern "C" __global__ void name(T *data, T d) { data[threadIdx.x] /= d; }

REMQUO(remquo_float_peer, float)
REMQUO(remquo_double_peer, double)
DIVIDE(div_index_peer, int)
DIVIDE(div_int_peer, int)
DIVIDE(div_uint_peer, unsigned)
DIVIDE(div_long_peer, long long)
DIVIDE(div_ulong_peer, unsigned long long)

extern "C" __global__ void philox4x32_peer(uint4 *data, uint2 key) {
  data[threadIdx.x] = curand_Philox4x32_10(data[threadIdx.x], key);
}
