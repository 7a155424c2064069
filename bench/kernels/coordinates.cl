// Turns an index into coordinates, and those into an offset in the transposed array.
#include <clx/divisor.h>

#ifdef OURS
#define Extent JOIN(clx_divisor_, T)
#define DIVMOD(n, extent, rest) clx_divmod(n, extent, rest)
#else
#define Extent T
#define DIVMOD(n, extent, rest) (*(rest) = (n) % (extent), (n) / (extent))
#endif

static inline TN transposed(TN index, Extent width, Extent height) {
  TN x, y;
  TN row = DIVMOD(index, width, &x);
  TN z = DIVMOD(row, height, &y);
  return (x << 20) + (y << 10) + z;
}

kernel void by_value(global TN *restrict out, global const TN *restrict index, Extent width,
                     Extent height) {
  out[slot()] = transposed(index[slot()], width, height);
}

kernel void in_buffer(global TN *restrict out, global const TN *restrict index,
                      global const Extent *restrict extents) {
  out[slot()] = transposed(index[slot()], extents[0], extents[1]);
}

kernel void any_rank(global TN *restrict out, global const TN *restrict index,
                     global const Extent *restrict extents, uint rank) {
  TN rest = index[slot()], offset = 0;
  for (uint axis = 0; axis < rank; ++axis) {
    TN coordinate;
    rest = DIVMOD(rest, extents[axis], &coordinate);
    offset = (offset << 10) + coordinate;
  }
  out[slot()] = offset + rest;
}
