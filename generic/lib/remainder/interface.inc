#define DEFINE_REMQUO(name, linkage, space)                                                        \
  linkage Real name(Real x, Real y, space WIDE(int) * quo) {                                       \
    WIDE(int) n;                                                                                   \
    Real r = reduce(x, y, TO_NEAREST, &n);                                                         \
    STORE(space, int, quo, n);                                                                     \
    return r;                                                                                      \
  }

#define DEFINE_REMAINDER(name, linkage, rounding)                                                  \
  linkage Real name(Real x, Real y) {                                                              \
    WIDE(int) unused;                                                                              \
    return reduce(x, y, rounding, &unused);                                                        \
  }

CLX_EACH_SPACE(DEFINE_REMQUO, clx_remquo, CLX_EXPORT)
DEFINE_REMAINDER(clx_remainder, CLX_EXPORT, TO_NEAREST)
DEFINE_REMAINDER(clx_fmod, CLX_EXPORT, TOWARD_ZERO)
DEFINE_REMAINDER(clx_floormod, CLX_EXPORT, DOWNWARD)

// The standard names. Source cannot redefine a builtin, so the source form uses macros for them.
#ifndef CLX_SOURCE_FORM
CLX_EACH_SPACE(DEFINE_REMQUO, remquo, CLX_EXPORT)
DEFINE_REMAINDER(remainder, CLX_EXPORT, TO_NEAREST)
DEFINE_REMAINDER(fmod, CLX_EXPORT, TOWARD_ZERO)
#endif

#undef DEFINE_REMAINDER
#undef DEFINE_REMQUO
