// clx_mod and clx_divmod, for any Divisor that has a clx_div.

CLX_EXPORT Integer clx_mod(Integer n, Divisor d) {
  return TYPED(left_over_)(n, QUOTIENT(n, d), (Integer)d.value);
}

#define DEFINE_DIVMOD(name, Result, space)                                                         \
  CLX_EXPORT Result name(Integer n, Divisor d, space Integer *rem) {                               \
    Integer q = QUOTIENT(n, d);                                                                    \
    Integer r = TYPED(left_over_)(n, q, (Integer)d.value);                                         \
    STORE(space, Scalar, rem, r);                                                                  \
    return q;                                                                                      \
  }

CLX_EACH_SPACE(DEFINE_DIVMOD, clx_divmod, Integer)

#undef DEFINE_DIVMOD
#undef QUOTIENT
