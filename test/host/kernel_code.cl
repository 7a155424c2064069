// The kernel side's divisions, compiled for the host so that UBSan can watch them: a device may
// give the right value for undefined code by luck. UBSan sees only scalars, but vectors share their
// text.

// The one builtin that the source form needs of a runtime here.
__attribute__((overloadable)) ulong clz(ulong x) { return __builtin_clzl(x); }

// 2^k - 1, 2^k and 2^k + 1 for each k, and the negative of each.
#define EDGES(I) (3 * 8 * 2 * (uint)sizeof(I))
static ulong edge(uint i) {
  const ulong magnitude = (1UL << i / 6) + i / 2 % 3 - 1;
  return i % 2 == 0 ? magnitude : -magnitude;
}

// Counts the results that break n == q*d + r, which also keeps each call alive.
#define COUNT_WRONG(I)                                                                             \
  for (uint i = 0; i < EDGES(I); ++i) {                                                            \
    const clx_divisor_##I d = clx_make_divisor_##I((I)edge(i));                                    \
    for (uint j = 0; j < EDGES(I); ++j) {                                                          \
      const I n = (I)edge(j);                                                                      \
      I r;                                                                                         \
      const I q = clx_divmod(n, d, &r);                                                            \
      wrong += n != (I)((ulong)q * d.value + r);                                                   \
      wrong += n != (I)((ulong)clx_floordiv(n, d) * d.value + clx_floormod(n, d.value));           \
      wrong += clx_divisible(n, d) && clx_ceildiv(n, d) != clx_floordiv(n, d.value);               \
      wrong += clx_divisible(n, d) != (clx_floormod(n, d) == 0);                                   \
    }                                                                                              \
  }

// OpenCL C forbids the name main, so the linker supplies it.
int has_wrong_results(void) {
  uint wrong = 0;
  COUNT_WRONG(char);
  COUNT_WRONG(uchar);
  COUNT_WRONG(short);
  COUNT_WRONG(ushort);
  COUNT_WRONG(int);
  COUNT_WRONG(uint);
  COUNT_WRONG(long);
  COUNT_WRONG(ulong);

  for (uint i = 0; i < EDGES(int); ++i) {
    for (uint j = 0; j < EDGES(int); ++j) {
      const int n = (int)edge(j), d = (int)edge(i);
      const int r = clx_mod(n, clx_make_index_divisor(d));
      wrong += n >= 0 && d >= 1 && r != n % d;
    }
  }
  return wrong != 0;
}
