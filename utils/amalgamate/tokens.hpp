// Cuts a line of Clang's preprocessed output, which has no comments, into tokens.
#pragma once

#include <string_view>
#include <vector>

namespace clx::amalgamate {

struct Token {
  enum class Kind { identifier, number, other };
  Kind kind = Kind::other;
  std::string_view text;
  bool follows_space = false;
};

/// Operators come one character at a time, except for `->`.
std::vector<Token> tokenise(std::string_view line);

} // namespace clx::amalgamate
