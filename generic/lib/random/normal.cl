// Normal distributions.
#include "random/elementary.h"
#include "random/stream.h"

#define BODY "random/box_muller.inc"
#include "gentype/reals.inc"

#define BODY "random/normal_pairs.inc"
#include "gentype/reals.inc"

#define DRAW "random/indexed_normal.inc"
#define BODY "random/generators.inc"
#include "gentype/reals.inc"
#undef DRAW

#define DRAW "random/stream_normal.inc"
#define BODY "random/streams.inc"
#include "gentype/reals.inc"
#undef DRAW

#define DRAW "random/half_normal.inc"
#define BODY "random/sources.inc"
#include "gentype/half.inc"
#undef DRAW
