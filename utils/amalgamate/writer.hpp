// Rewrites library code so that it can stand in front of any kernel, under any build options.
#pragma once

#include "tokens.hpp"

#include <set>
#include <string>
#include <string_view>

namespace clx::amalgamate {

class Writer {
public:
  void add_directive(std::string_view directive);
  void add_code(std::string_view line);

  /// The whole source form.
  [[nodiscard]] std::string finish() const;

private:
  std::string spell(const Token &token, std::string_view next);
  void track_braces(std::string_view token);

  std::string text_;
  /// The names that keep no prefix: the words of a pragma, and then each member that is met.
  std::set<std::string> members_{"contract", "off", "reassociate"};
  std::string previous_; ///< The last token.
  int depth_ = 0;
  bool in_struct_ = false;
  std::size_t body_start_ = 0; ///< Where the statements of the open function begin.
  bool uses_reals_ = false;    ///< In the open declaration.
};

} // namespace clx::amalgamate
