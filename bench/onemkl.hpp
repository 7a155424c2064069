// Fills on the host by oneMKL's Philox4x32-10. The library is loaded from $MKLROOT when a row needs
// it, so the build does not.
#pragma once

#include "measure.hpp"

namespace clx::bench {

Contender onemkl_words();
/// By Box-Muller, using both the sine and the cosine.
Contender onemkl_normals();

} // namespace clx::bench
