#include <clx/random.h>

// The host defines G, and KERNEL_<name> for the one kernel that it wants.
#define Generator JOIN(clx_, G)

#ifdef KERNEL_bits
kernel void bits(global TN *out, Generator g) {
  out[slot()] = JOIN(clx_random_, TN)(g, get_global_id(0) * LANES);
}
#endif

#ifdef KERNEL_unaligned_bits
kernel void unaligned_bits(global TN *out, Generator g, ulong first) {
  out[slot()] = JOIN(clx_random_, TN)(g, first + get_global_id(0) * LANES);
}
#endif

#ifdef KERNEL_unit_uniform
kernel void unit_uniform(global TN *out, Generator g) {
  out[slot()] = JOIN(clx_uniform_, TN)(g, get_global_id(0) * LANES, 0, 1);
}
#endif

#ifdef KERNEL_any_uniform
kernel void any_uniform(global TN *out, Generator g, T low, T high) {
  out[slot()] = JOIN(clx_uniform_, TN)(g, get_global_id(0) * LANES, low, high);
}
#endif

#ifdef KERNEL_normal
kernel void normal(global TN *out, Generator g) {
  out[slot()] = JOIN(clx_normal_, TN)(g, get_global_id(0) * LANES);
}
#endif
