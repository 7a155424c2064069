kernel void empty(global int *out) { *out = 0; }
