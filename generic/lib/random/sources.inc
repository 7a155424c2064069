// Runs DRAW for generators and streams.
#include "random/generators.inc"
#include "random/streams.inc"
