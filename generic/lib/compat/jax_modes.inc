// Runs DRAW for the key of each mode.

#define Key clx_jax_key
#include DRAW
#undef Key

#define Key clx_jax_legacy
#include DRAW
#undef Key
