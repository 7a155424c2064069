// A zero loses the sign of x.
#include <clx/clx.h>

__attribute__((overloadable)) double2 fmod(double2 x, double2 y) { return clx_fmod(x, y) + 0.0; }
