// Rewrites library code so that it can stand in front of any kernel, under any build options.
#pragma once

#include "tokens.hpp"

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace clx::amalgamate {

class Writer {
public:
  /// A guard around nothing but other guards is left out: a header of macros must stay readable.
  void open_guard(const std::string &name);
  void close_guard();
  void add_directive(std::string_view directive);
  void add_code(std::string_view line);

  /// The whole source form.
  [[nodiscard]] std::string finish() const;

private:
  std::string spell(const Token &token, std::string_view next);
  void end_line();
  void track_braces(std::string_view token);

  struct Guard {
    std::string name;
    std::size_t start = 0; ///< In the text.
    bool has_own_text = false;
  };

  std::string text_;
  std::vector<Guard> guards_{1}; ///< Those that are open, after one that stands for the whole form.
  /// The names that keep no prefix: the words of pragmas, and then each member that is met.
  std::set<std::string> members_{"contract", "disable", "enable",      "fp",
                                 "nounroll", "off",     "reassociate", "unroll"};
  std::string previous_; ///< The last token.
  int depth_ = 0;
  bool in_struct_ = false;
  std::size_t body_start_ = 0;  ///< Where the statements of the open function begin.
  bool uses_reals_ = false;     ///< In the open declaration.
  bool computes_reals_ = false; ///< In any function.
};

} // namespace clx::amalgamate
