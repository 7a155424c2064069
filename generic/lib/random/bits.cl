// Generators, streams and their raw words.
#include "gentype/gentype.h"

#include <clx/detail/random_make.h>

#include "random/stream.h"

#define DRAW "random/window.inc"
#define BODY "random/generators.inc"
#include "gentype/words.inc"
#undef DRAW

#define DRAW "random/indexed_bits.inc"
#define BODY "random/generators.inc"
#include "gentype/words.inc"
#undef DRAW

#define DRAW "random/stream_bits.inc"
#define BODY "random/streams.inc"
#include "gentype/words.inc"
#undef DRAW
