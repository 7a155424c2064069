// Seeded inputs that favour the places where a framework's layout or formula changes.
#pragma once

#include "core/random.hpp"
#include "core/types.hpp"
#include "reference/frameworks.hpp"

namespace clx::conformance::compat {

/// Any number, or one next to 0, 2^32 or 2^64.
Bits near_a_carry(Random &random);

/// A word whose fraction of 2^bits lies next to a multiple of 1/4, at any scale.
Bits extreme_word(Random &random, int bits);
reference::Uint128 extreme_block(Random &random, int bits);

reference::Generator any_generator(Random &random, reference::Generator::Kind kind);

/// With elements, of which there may be nearly 2^63.
reference::Shape filled_shape(Random &random);
/// Also empty and invalid ones.
reference::Shape any_shape(Random &random);

/// Of an element of the shape, often shortly before the end of some axis.
Bits index_in(Random &random, const reference::Shape &shape);

/// Also equal and reversed ones. Floating bounds are normal or 0, and have a finite distance.
reference::Bounds any_bounds(Random &random, Scalar type);

} // namespace clx::conformance::compat
