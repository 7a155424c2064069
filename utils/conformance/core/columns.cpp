#include "core/columns.hpp"

#include <cstring>
#include <stdexcept>

namespace clx::conformance {
namespace {

/// Calls `action` with a zero of the unsigned type that is as wide as `scalar`.
template <typename Action>
void with_word(Scalar scalar, Action action) {
  if (scalar.bits == 8)
    action(std::uint8_t{});
  else if (scalar.bits == 16)
    action(std::uint16_t{});
  else if (scalar.bits == 32)
    action(std::uint32_t{});
  else
    action(std::uint64_t{});
}

void narrow(const Variable &variable, std::span<const Bits> values, Slice slice,
            std::byte *column) {
  const std::size_t per_item = variable.count();
  const std::size_t first = slice.first * per_item;
  const std::size_t count = slice.items * per_item;
  with_word(variable.type.element, [=](auto word) {
    for (std::size_t i = 0; i < count; ++i) {
      word = static_cast<decltype(word)>(values[continued(first + i, values.size(), per_item)]);
      std::memcpy(column + i * sizeof word, &word, sizeof word);
    }
  });
}

void widen(Scalar element, const std::byte *column, std::span<Bits> values) {
  with_word(element, [=](auto word) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      std::memcpy(&word, column + i * sizeof word, sizeof word);
      values[i] = word;
    }
  });
}

} // namespace

std::vector<std::byte> input_bytes(const Probe &probe, const Columns &inputs, Slice slice) {
  std::vector<std::byte> bytes(slice.bytes(probe.inputs));
  std::byte *column = bytes.data();
  for (std::size_t i = 0; i < probe.inputs.size(); ++i) {
    narrow(probe.inputs[i], inputs[i], slice, column);
    column += slice.bytes(probe.inputs[i]);
  }
  return bytes;
}

void append_arguments(const Probe &probe, const Columns &inputs,
                      std::vector<device::Argument> &arguments) {
  for (std::size_t i = 0; i < probe.arguments.size(); ++i) {
    std::vector<std::byte> bytes(probe.arguments[i].bytes());
    narrow(probe.arguments[i], inputs[probe.inputs.size() + i], {0, 1}, bytes.data());
    arguments.emplace_back(std::move(bytes));
  }
}

void read_outputs(const Probe &probe, const std::byte *column, Slice slice,
                  std::vector<Values> &outputs) {
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const Variable &output = probe.outputs[i];
    const auto rest = std::span(outputs[i]).subspan(slice.first * output.count());
    widen(output.type.element, column,
          rest.first(std::min(rest.size(), slice.items * output.count())));
    column += slice.bytes(output);
  }
}

std::size_t count_items(const Probe &probe, const Columns &inputs) {
  if (probe.inputs.empty() || inputs.size() != probe.inputs.size() + probe.arguments.size() ||
      std::ranges::any_of(inputs, [](auto column) { return column.empty(); }))
    throw std::logic_error("the inputs do not fit the probe: " + probe.body);
  const std::size_t per_item = probe.inputs.front().count();
  return round_up(inputs.front().size(), per_item) / per_item;
}

} // namespace clx::conformance
