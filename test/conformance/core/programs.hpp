// Packs probes into programs and runs them.
#pragma once

#include "core/check.hpp"

#include <deque>
#include <map>
#include <memory>
#include <mutex>

namespace clx::device {
class Device;
class Program;
} // namespace clx::device

namespace clx::conformance {

/// Sorts probes, without repeats, into lists that can each be one program.
std::vector<std::vector<const Probe *>> pack(std::span<const Probe *const> probes);

class Programs {
public:
  /// Builds nothing yet: a program is built when one of its probes is first run.
  Programs(const device::Device &device, std::span<const Probe *const> probes,
           std::vector<std::string> options);
  ~Programs();

  /// Builds the programs in the order of their use while `wanted` holds. A runtime compiles on one
  /// core; with this on another thread, it need not also wait for the linker.
  void build_ahead(const std::function<bool()> &wanted);

  /// See Trial::run.
  std::vector<Values> run(const Probe &probe, const Columns &inputs);

private:
  struct Unit {
    std::vector<const Probe *> probes;
    std::mutex mutex;
    std::unique_ptr<device::Program> program;
  };
  struct Place {
    Unit *unit;
    std::uint32_t which;
  };

  const device::Program &built(Unit &unit) const;

  const device::Device &device_;
  std::vector<std::string> options_;
  std::deque<Unit> units_;
  std::map<const Probe *, Place> places_;
};

/// Where an input's value number `index` is, in a column that may end early.
inline std::size_t continued(std::size_t index, std::size_t size, std::size_t per_item) {
  if (index < size)
    return index;
  return size < per_item ? index % size : size - per_item + (index - size) % per_item;
}

} // namespace clx::conformance
