// Library code, rewritten so that it can stand in front of any kernel under any build options.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace clx::amalgamate {

/// A part of the text that `#endif` closes: a condition on the device, or the guard of a file.
struct Scope {
  std::string opening; ///< Whole lines. Those of a later branch start with the earlier ones.
  bool is_guard = false;

  bool operator==(const Scope &) const = default;
};

/// One declaration or directive at file scope.
struct Entry {
  std::vector<Scope> scopes; ///< The outermost first.
  std::string text;          ///< Whole lines.
  std::set<std::string> gives;
  std::set<std::string> needs; ///< Also its own variables, which no entry gives.
  bool is_macro = false;
};

struct Form {
  std::vector<Entry> entries;
  /// Lines that stand in front of all entries, under the name by which an entry needs them.
  std::map<std::string, std::string> supports;
  std::set<std::string> members; ///< Of structs and vectors. They cannot take a prefix.
  std::set<std::string> types;
  std::set<std::string> real_types; ///< Those that hold floating values.
};

} // namespace clx::amalgamate
