#include "checks/divisor/functions.hpp"

#include "core/output_pointer.hpp"

#include <fmt/core.h>

namespace clx::conformance::divisor {
namespace {

using Form = Function::Form;

/// The type of `n == n`.
Type truth_type(const Type &type) {
  if (type.lanes == 1)
    return s32;
  const auto is_match = [&](Scalar other) {
    return other.is_signed() && other.bits == type.element.bits;
  };
  return {*std::ranges::find_if(integer_types, is_match), type.lanes};
}

Probe probe_of(const Function &function, const Kind &kind, const Type &type,
               std::string_view space) {
  Probe probe{
      .header = header,
      .inputs = {{"n", type}, {"d", function.form == Form::unprepared ? type : kind.record()}},
      .outputs = {{"result", function.form == Form::predicate ? truth_type(type) : type}},
      .body = {}};
  if (function.form == Form::with_pointer) {
    probe.outputs.push_back({"rem", type});
    call_with_pointer(probe, fmt::format("result = {}(n, d, pointer);", function.name), space,
                      type.lanes);
  } else {
    probe.body = fmt::format("result = {}(n, d);", function.name);
  }
  return probe;
}

/// Every `step`-th divisor, as the host prepares it.
Values prepared(const Kind &kind, const Values &divisors, std::size_t step) {
  Values records;
  Values record;
  for (std::size_t i = 0; i < divisors.size(); i += step) {
    if (i == 0 || divisors[i] != divisors[i - step])
      record = kind.prepare_on_host(divisors[i]);
    records.insert(records.end(), record.begin(), record.end());
  }
  return records;
}

} // namespace

Values solve(Scalar type, const Pairs &pairs, Bits Division::*result) {
  Values results(pairs.n.size());
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Division division = type.is_signed() ? reference::divide(type.sign_extend(pairs.n[i]),
                                                                   type.sign_extend(pairs.d[i]))
                                               : reference::divide(pairs.n[i], pairs.d[i]);
    results[i] = division.*result & type.mask();
  }
  return results;
}

Call::Call(const Function &function, const Kind &kind, std::size_t width, std::string_view space)
    : function_(&function), kind_(&kind), type_(kind.type, width),
      probe_(intern(probe_of(function, kind, type_, space))) {}

void Call::compare(Trial &trial, const Pairs &pairs) const {
  if (function_->form == Form::unprepared) {
    const Pairs mixed = pairs.interleaved();
    trial.compare(probe_, {mixed.n, mixed.d}, {solve(kind_->type, mixed, function_->result)});
    return;
  }

  std::vector<Values> expected{solve(kind_->type, pairs, function_->result)};
  if (function_->form == Form::predicate) {
    const Bits truth = type_.lanes == 1 ? 1 : kind_->type.mask();
    for (Bits &value : expected.front())
      value = value == 0 ? truth : 0;
  } else if (function_->form == Form::with_pointer) {
    expected.push_back(solve(kind_->type, pairs, &Division::remainder));
    expected.push_back(untouched_guards(type_, pairs.n.size()));
  }
  trial.compare(probe_, {pairs.n, prepared(*kind_, pairs.d, type_.lanes)},
                {expected.begin(), expected.end()});
}

const Probe *preparing_probe(const Kind &kind) {
  return intern(
      {.header = header,
       .inputs = {{"d", kind.type}},
       .outputs = {{"prepared", kind.record()}, {"value", kind.type}},
       .body = fmt::format("prepared = clx_make_{}(d), value = prepared.value;", kind.suffix)});
}

void compare_prepared_bytes(Trial &trial, const Kind &kind, const Values &divisors) {
  trial.compare(preparing_probe(kind), {divisors}, {prepared(kind, divisors, 1), divisors});
}

} // namespace clx::conformance::divisor
