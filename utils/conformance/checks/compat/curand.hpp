// Sequences of cuRAND calls on one state, on the model and on a device.
#pragma once

#include "checks/compat/calls.hpp"

namespace clx::conformance::compat {

using reference::Curand;

enum class Effect { skip, skip_sequence, word, uniform, short_uniform, normal, normal_pairs };

struct Call {
  std::string_view name; ///< In case files.
  Effect effect;
  Scalar type = u32;
  std::size_t width = 0; ///< Of the result. A skip has none.

  [[nodiscard]] bool is_normal() const {
    return effect == Effect::normal || effect == Effect::normal_pairs;
  }
};

inline constexpr std::array<Call, 13> calls{{
    {"skipahead", Effect::skip},
    {"skipahead_sequence", Effect::skip_sequence},
    {"curand", Effect::word, u32, 1},
    {"curand4", Effect::word, u32, 4},
    {"curand_uniform", Effect::uniform, f32, 1},
    {"curand_uniform4", Effect::uniform, f32, 4},
    {"curand_normal", Effect::normal, f32, 1},
    {"curand_normal2", Effect::normal_pairs, f32, 2},
    {"curand_normal4", Effect::normal_pairs, f32, 4},
    {"curand_uniform_double", Effect::short_uniform, f64, 1},
    {"curand_uniform2_double", Effect::uniform, f64, 2},
    {"curand_normal_double", Effect::normal, f64, 1},
    {"curand_normal2_double", Effect::normal_pairs, f64, 2},
}};

struct Step {
  const Call *call;
  Bits argument; ///< A distance, or a number of draws.
  Values expected = {};
  Values ulps = {}; ///< The tolerance of each value.
};

struct Sequence {
  Bits seed;
  Bits subsequence;
  Bits offset;
  std::vector<Step> steps = {};

  [[nodiscard]] Curand model(Curand::Angle angle = Curand::Angle::fused) const {
    return {seed, subsequence, offset, angle};
  }
};

/// One call, or for a draw `argument` calls.
Values run_model(Curand &model, const Call &call, Bits argument);

// `space` is the address space of the state.
const Probe *init_probe(std::string_view space);
const Probe *call_probe(const Call &call, std::string_view space);
/// Compares each step's values with its expected ones.
void run_sequence(Trial &trial, const Sequence &sequence, std::string_view space);

} // namespace clx::conformance::compat
