// A probe's values as the bytes that its kernel reads and writes. kernel_text.hpp has the layout.
#pragma once

#include "core/check.hpp"
#include "core/kernel_text.hpp"
#include "device/device.hpp"

namespace clx::conformance {

inline std::size_t round_up(std::size_t value, std::size_t step) {
  return (value + step - 1) / step * step;
}

/// Where an input's value number `index` is, in a column that may end early.
inline std::size_t continued(std::size_t index, std::size_t size, std::size_t per_item) {
  if (index < size)
    return index;
  return size < per_item ? index % size : size - per_item + (index - size) % per_item;
}

/// The work-items of one launch.
struct Slice {
  std::size_t first;
  std::size_t items;

  [[nodiscard]] std::size_t bytes(const Variable &variable) const {
    return round_up(items * variable.bytes(), column_alignment);
  }
  [[nodiscard]] std::size_t bytes(const std::vector<Variable> &variables) const {
    std::size_t total = 0;
    for (const Variable &variable : variables)
      total += bytes(variable);
    return total;
  }
};

/// The work-items that these inputs are for. Throws unless they fit the probe.
std::size_t count_items(const Probe &probe, const Columns &inputs);

std::vector<std::byte> input_bytes(const Probe &probe, const Columns &inputs, Slice slice);
/// Appends those that the kernel takes by value.
void append_arguments(const Probe &probe, const Columns &inputs,
                      std::vector<device::Argument> &arguments);
/// Fills the slice's part of `outputs` from the columns that begin at `column`.
void read_outputs(const Probe &probe, const std::byte *column, Slice slice,
                  std::vector<Values> &outputs);

} // namespace clx::conformance
