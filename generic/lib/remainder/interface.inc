#define DEFINE_REMQUO(name, Result, space)                                                         \
  CLX_EXPORT Result name(Real x, Real y, space WIDE(int) *quo) {                                   \
    WIDE(int) n;                                                                                   \
    Real r = reduce(x, y, TO_NEAREST, &n);                                                         \
    STORE(space, int, quo, n);                                                                     \
    return r;                                                                                      \
  }

#define DEFINE_REMAINDER(name, rounding)                                                           \
  CLX_EXPORT Real name(Real x, Real y) {                                                           \
    WIDE(int) unused;                                                                              \
    return reduce(x, y, rounding, &unused);                                                        \
  }

CLX_EACH_SPACE(DEFINE_REMQUO, clx_remquo, Real)
DEFINE_REMAINDER(clx_remainder, TO_NEAREST)
DEFINE_REMAINDER(clx_fmod, TOWARD_ZERO)
DEFINE_REMAINDER((clx_floormod), DOWNWARD) // The divisors' source form makes this name a macro.

// The standard names. Source cannot redefine a builtin, so the source form uses macros for them.
#ifndef CLX_SOURCE_FORM
CLX_EACH_SPACE(DEFINE_REMQUO, remquo, Real)
DEFINE_REMAINDER(remainder, TO_NEAREST)
DEFINE_REMAINDER(fmod, TOWARD_ZERO)
#endif

#undef DEFINE_REMAINDER
#undef DEFINE_REMQUO
