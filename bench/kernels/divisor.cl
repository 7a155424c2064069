#include <clx/divisor.h>

#ifdef OURS

kernel void prepared(global TN *restrict out, global const TN *restrict n,
                     JOIN(clx_divisor_, T) d) {
  out[slot()] = clx_div(n[slot()], d);
}

kernel void indexed(global WIDE(int) *restrict out, global const WIDE(int) *restrict n,
                    clx_index_divisor d) {
  out[slot()] = clx_div(n[slot()], d);
}

kernel void each_own(global T *restrict out, global const T *restrict n,
                     global const T *restrict d) {
  out[slot()] = clx_div(n[slot()], JOIN(clx_make_divisor_, T)(d[slot()]));
}

#else

kernel void slash(global TN *restrict out, global const TN *restrict n, T d) {
  out[slot()] = n[slot()] / d;
}

kernel void copy(global TN *restrict out, global const TN *restrict n, T unused) {
  out[slot()] = n[slot()];
}

kernel void each_own(global T *restrict out, global const T *restrict n,
                     global const T *restrict d) {
  out[slot()] = n[slot()] / d[slot()];
}

#endif
