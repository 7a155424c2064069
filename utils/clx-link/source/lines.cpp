#include "source/lines.hpp"

#include "amalgamate/tokens.hpp"

#include <algorithm>
#include <stdexcept>

namespace clx::link {
namespace {

std::string_view take_line(std::string_view &text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return line;
}

// Adds a line and its continuations to `written`, and returns them joined. Like Clang, it lets
// blanks follow the backslash.
std::string take_continued_line(std::string_view &text, std::string &written) {
  for (std::string joined;;) {
    const std::string_view line = take_line(text);
    written.append(line).append("\n");
    const std::size_t last = line.find_last_not_of(" \t");
    if (last == std::string_view::npos || line[last] != '\\')
      return joined.append(line);
    joined += line.substr(0, last);
  }
}

// Returns whether a comment is open at the end of the text.
bool append_without_comments(std::string_view text, bool in_comment, std::string &code) {
  while (!text.empty()) {
    std::size_t length = 2;
    if (in_comment) {
      in_comment = !text.starts_with("*/");
      length = in_comment ? 1 : 2;
    } else if (text.starts_with("//")) {
      break;
    } else if (text.starts_with("/*")) {
      in_comment = true;
      code += ' ';
    } else {
      length = text[0] == '"' || text[0] == '\'' ? amalgamate::quoted_length(text) : 1;
      code += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return in_comment;
}

} // namespace

unsigned Line::count() const { return std::ranges::count(text, '\n'); }

std::vector<Line> split_lines(std::string_view text, const std::string &file) {
  // The OpenCL API would take a null byte for the end of the program.
  if (text.find('\0') != std::string_view::npos)
    throw std::runtime_error("'" + file + "' has a null byte, so it is not UTF-8 source text");
  if (const std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark))
    text.remove_prefix(mark.size());

  std::vector<Line> lines;
  for (unsigned number = 1; !text.empty(); number += lines.back().count()) {
    Line &line = lines.emplace_back();
    line.number = number;
    bool in_comment = false;
    do {
      if (text.empty())
        throw std::runtime_error(file + ":" + std::to_string(number) + ": a comment does not end");
      const std::string joined = take_continued_line(text, line.text);
      in_comment = append_without_comments(joined, in_comment, line.code);
    } while (in_comment);
  }
  return lines;
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '?') // Two question marks could start a trigraph.
      literal += '\\';
    literal += c == '\n' || c == '\r' ? ' ' : c;
  }
  return literal + '"';
}

} // namespace clx::link
