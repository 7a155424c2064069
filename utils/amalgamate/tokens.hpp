// Cuts a line of OpenCL C, which has no comments or line continuations, into tokens.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clx::amalgamate {

struct Token {
  /// A directive is a whole line, which only a caller makes.
  enum class Kind { identifier, number, quoted, directive, other };
  Kind kind = Kind::other;
  std::string_view text;
  bool follows_space = false;
};

/// Operators come one character at a time, except for `->` and `##`.
std::vector<Token> tokenise(std::string_view line);

/// The length of the string or character literal that starts the text. A quote that is not closed
/// on its line stands alone, as in `#error can't`.
std::size_t quoted_length(std::string_view text);

/// `# line "file" flags`, with which Clang's preprocessed output says where its text comes from.
struct LineMarker {
  std::string file;
  bool enters = false;  ///< An #include has opened the file.
  bool returns = false; ///< An #include in the file has ended.
};

std::optional<LineMarker> parse_line_marker(std::string_view line);

} // namespace clx::amalgamate
