// A program that knows nothing of libclx, and calls every overload. Each call gives a row of 16
// results, of which it fills as many as it has lanes.

#define CALL(Real, call) *(global Real *)out = call, out += 16;

#define REMQUO(Real, Int, pointer)                                                                 \
  CALL(Real, remquo(a, b, pointer))                                                                \
  *(global Int *)quo = *pointer, quo += 16;

#define WIDTH(Real, Int)                                                                           \
  {                                                                                                \
    Real a = *(global const Real *)x, b = *(global const Real *)y;                                 \
    Int own;                                                                                       \
    CALL(Real, fmod(a, b))                                                                         \
    CALL(Real, remainder(a, b))                                                                    \
    REMQUO(Real, Int, &own)                                                                        \
    REMQUO(Real, Int, (local Int *)&shared)                                                        \
    REMQUO(Real, Int, (global Int *)quo)                                                           \
  }

#define KERNEL(Real)                                                                               \
  kernel void of_##Real(global Real *out, global int *quo, global const Real *x,                   \
                        global const Real *y) {                                                    \
    local int16 shared;                                                                            \
    WIDTH(Real, int)                                                                               \
    WIDTH(Real##2, int2)                                                                           \
    WIDTH(Real##3, int3)                                                                           \
    WIDTH(Real##4, int4)                                                                           \
    WIDTH(Real##8, int8)                                                                           \
    WIDTH(Real##16, int16)                                                                         \
  }

KERNEL(float)
KERNEL(double)
