#ifndef CLX_RANDOM_STREAM_H
#define CLX_RANDOM_STREAM_H

#include "random/blocks.h"

#define DRAW "random/stream_steps.inc"
#include "random/streams.inc"
#undef DRAW

#endif
