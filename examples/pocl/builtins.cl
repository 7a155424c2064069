// Joins the names that PoCL's headers give the builtins to libclx's SPIR library. A processor and
// SPIR pass vectors in different ways, but addresses alike. So this file is compiled for both: the
// processor's half calls a bridge, by address, and SPIR's half defines it.

#define INLINED __attribute__((always_inline))

#define FMOD_BRIDGE(Real) INLINED void libclx_fmod_##Real(Real *x, const Real *y)
#define REMAINDER_BRIDGE(Real) INLINED void libclx_remainder_##Real(Real *x, const Real *y)
#define REMQUO_BRIDGE(Real, Int) INLINED void libclx_remquo_##Real(Real *x, const Real *y, Int *quo)

#ifdef __SPIR__

#define DEFINE_WIDTH(Real, Int)                                                                    \
  FMOD_BRIDGE(Real) { *x = fmod(*x, *y); }                                                         \
  REMAINDER_BRIDGE(Real) { *x = remainder(*x, *y); }                                               \
  REMQUO_BRIDGE(Real, Int) { *x = remquo(*x, *y, quo); }

#else

#define BUILTIN INLINED __attribute__((overloadable))

#define DEFINE_BINARY(name, Real)                                                                  \
  BUILTIN Real _cl_##name(Real x, Real y) {                                                        \
    libclx_##name##_##Real(&x, &y);                                                                \
    return x;                                                                                      \
  }

#define DEFINE_REMQUO(Real, Int, space)                                                            \
  BUILTIN Real _cl_remquo(Real x, Real y, space Int *quo) {                                        \
    Int n;                                                                                         \
    libclx_remquo_##Real(&x, &y, &n);                                                              \
    *quo = n;                                                                                      \
    return x;                                                                                      \
  }

#define DEFINE_WIDTH(Real, Int)                                                                    \
  FMOD_BRIDGE(Real);                                                                               \
  REMAINDER_BRIDGE(Real);                                                                          \
  REMQUO_BRIDGE(Real, Int);                                                                        \
  DEFINE_BINARY(fmod, Real)                                                                        \
  DEFINE_BINARY(remainder, Real)                                                                   \
  DEFINE_REMQUO(Real, Int, private)                                                                \
  DEFINE_REMQUO(Real, Int, local)                                                                  \
  DEFINE_REMQUO(Real, Int, global)

#endif

#define DEFINE_TYPE(Real)                                                                          \
  DEFINE_WIDTH(Real, int)                                                                          \
  DEFINE_WIDTH(Real##2, int2)                                                                      \
  DEFINE_WIDTH(Real##3, int3)                                                                      \
  DEFINE_WIDTH(Real##4, int4)                                                                      \
  DEFINE_WIDTH(Real##8, int8)                                                                      \
  DEFINE_WIDTH(Real##16, int16)

DEFINE_TYPE(float)
DEFINE_TYPE(double)
