// Knows nothing of libclx.
kernel void unchanged(global float *x, global int *quo) {
  size_t i = get_global_id(0);
  x[i] = remquo(x[i], x[i + 1], quo + i);
}
