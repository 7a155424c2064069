// The kernel crashes, and with it a CPU device's thread in the harness's own process.
#include <clx/clx.h>

__attribute__((overloadable)) double fmod(double x, double y) { __builtin_trap(); }
