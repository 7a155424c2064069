// Plain OpenCL C. Linking it with libclx replaces the device's remquo.
kernel void reduce_angles(global const float *degrees, global float *rest, global int *quadrant) {
  size_t i = get_global_id(0);
  int quo;
  rest[i] = remquo(degrees[i], 90.0f, &quo);
  quadrant[i] = quo & 3;
}
