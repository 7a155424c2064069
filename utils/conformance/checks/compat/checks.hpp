#pragma once

#include "cases/field.hpp"
#include "checks/compat/calls.hpp"

namespace clx::conformance::compat {

/// The checks named xla/, tf/, jax/ and curand/.
void add_checks(Checks &checks, Level level);

// A family of cases each.
Check decode_xla_bits_case(const Field &fields);
Check decode_xla_distribution_case(const Field &fields);
Check decode_tf_case(const Field &fields);
Check decode_jax_case(const Field &fields);
Check decode_curand_case(const Field &fields);

/// The check of a uniform that always has these bounds.
Check bounded_check(const Draw &draw, std::size_t width, reference::Bounds bounds);

// The parts of add_checks, a file each.
void add_draw_checks(Checks &checks, std::size_t chunks);
void add_state_checks(Checks &checks, std::size_t chunks);
void add_curand_checks(Checks &checks, std::size_t chunks);

} // namespace clx::conformance::compat
