// Builtins of each kind beside one remainder, for a work-group of 16.
kernel void others(global float *out, global int *count, global const float *x) {
  local float shared[16];
  size_t i = get_local_id(0);
  shared[i] = x[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  float a = shared[15 - i], cosine;
  float4 v = vload4(i / 4, x);
  float results[] = {fmod(x[0] * INFINITY, 3),
                     sincos(a, &cosine),
                     cosine,
                     tgamma(a),
                     pow(a, 2.5f),
                     (float)cospi((double)a),
                     length(exp(v)),
                     dot(v, shuffle(v, (uint4)(3, 2, 1, 0))),
                     convert_uchar_sat_rte(100 * a),
                     rotate(mul_hi(as_uint(a), 12345U), 3U),
                     vload_half(i, (global const half *)x)};
  for (int n = 0; n < 11; ++n)
    out[16 * n + i] = results[n];
  atomic_add(count, popcount(i));
}
