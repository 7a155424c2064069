// Some functions of the source form in front, under the symbols that the bitcode has for them. The
// harness can then check the result as a library.
#define EXPORT(Result, name, symbol, parameters, arguments)                                        \
  Result exported_##name parameters __asm(symbol);                                                 \
  Result exported_##name parameters { return name arguments; }

// clang-format off
EXPORT(float, clx_remquo, "_Z10clx_remquoffPi", (float x, float y, int *quo), (x, y, quo))
EXPORT(double4, clx_floormod, "_Z12clx_floormodDv4_dS_", (double4 x, double4 y), (x, y))
EXPORT(long4, clx_div, "_Z7clx_divDv4_l16clx_divisor_long", (long4 n, clx_divisor_long d), (n, d))
EXPORT(float4, clx_normal_float4, "_Z17clx_normal_float410clx_philoxm", (clx_philox g, ulong i), (g, i))
EXPORT(double, clx_uniform_double, "_Z18clx_uniform_double10clx_philoxmdd",
       (clx_philox g, ulong i, double low, double high), (g, i, low, high))
EXPORT(float, clx_xla_normal_float, "_Z20clx_xla_normal_float10clx_philox13clx_xla_shapem",
       (clx_philox g, clx_xla_shape s, ulong i), (g, s, i))
// clang-format on
