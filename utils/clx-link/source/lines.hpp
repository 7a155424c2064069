// A source file as the preprocessor divides it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clx::link {

// Lines of the file that continuations or comments join into one.
struct Line {
  std::string text; // as written, with a newline after each
  std::string code; // on one line, with a space for each comment
  unsigned number = 1;

  [[nodiscard]] unsigned count() const;
};

// Drops a byte-order mark, and ends each line with LF alone. Throws, naming the file, if it is not
// text or ends inside a comment.
std::vector<Line> split_lines(std::string_view text, const std::string &file);

// The text in quotes, for a #line or an #error.
std::string string_literal(std::string_view text);

} // namespace clx::link
