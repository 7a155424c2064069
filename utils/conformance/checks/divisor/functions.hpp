// The divisor functions, and how a call of one is made and judged.
#pragma once

#include "checks/divisor/inputs.hpp"
#include "core/check.hpp"
#include "reference/division.hpp"

namespace clx::conformance::divisor {

using reference::Division;

inline constexpr char header[] = "clx/divisor.h";

struct Function {
  enum class Form { prepared, with_pointer, predicate, unprepared };

  std::string_view name;
  Bits Division::*result; ///< A predicate says whether this is 0.
  Form form = Form::prepared;

  [[nodiscard]] constexpr bool takes(const Kind &kind) const {
    return !kind.is_index() || name == "clx_div" || name == "clx_mod" || name == "clx_divmod";
  }
};

inline constexpr std::array functions{
    Function{"clx_div", &Division::quotient},
    Function{"clx_mod", &Division::remainder},
    Function{"clx_divmod", &Division::quotient, Function::Form::with_pointer},
    Function{"clx_floordiv", &Division::floor},
    Function{"clx_floormod", &Division::floormod},
    Function{"clx_ceildiv", &Division::ceiling},
    Function{"clx_divisible", &Division::remainder, Function::Form::predicate},
    Function{"clx_floordiv", &Division::floor, Function::Form::unprepared},
    Function{"clx_floormod", &Division::floormod, Function::Form::unprepared},
};

/// One result of the reference for each pair.
Values solve(Scalar type, const Pairs &pairs, Bits Division::*result);

/// One overload of one function. Its prepared divisors are made on the host and read from a buffer.
class Call {
public:
  /// `space` is where the remainder's pointer points.
  Call(const Function &function, const Kind &kind, std::size_t width,
       std::string_view space = "private");

  [[nodiscard]] const Probe *probe() const { return probe_; }
  void compare(Trial &trial, const Pairs &pairs) const;

private:
  const Function *function_;
  const Kind *kind_;
  Type type_;
  const Probe *probe_;
};

/// Prepares on the device, whose bytes must be the host's.
const Probe *preparing_probe(const Kind &kind);
void compare_prepared_bytes(Trial &trial, const Kind &kind, const Values &divisors);

} // namespace clx::conformance::divisor
