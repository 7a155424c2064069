#include "tokens.hpp"

#include <llvm/ADT/StringExtras.h>

namespace clx::amalgamate {
namespace {

bool is_word(char c) { return llvm::isAlnum(c) || c == '_'; }

bool continues_number(char before, char c) {
  const bool signs_exponent = (c == '+' || c == '-') && llvm::StringRef("eEpP").contains(before);
  return is_word(c) || c == '.' || signs_exponent;
}

Token first_token(std::string_view text) {
  const auto scan = [text](auto continues) {
    std::size_t end = 1;
    while (end < text.size() && continues(text[end - 1], text[end]))
      ++end;
    return text.substr(0, end);
  };
  if (llvm::isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && llvm::isDigit(text[1])))
    return {Token::Kind::number, scan(continues_number)};
  if (is_word(text[0]))
    return {Token::Kind::identifier, scan([](char, char c) { return is_word(c); })};
  if (text[0] == '"' || text[0] == '\'')
    return {Token::Kind::quoted, text.substr(0, quoted_length(text))};
  return {Token::Kind::other,
          text.substr(0, text.starts_with("->") || text.starts_with("##") ? 2 : 1)};
}

/// Clang writes a byte that is not printable as \t, \n or three octal digits.
std::string unescape(llvm::StringRef text) {
  std::string bytes;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned octal = 0;
    if (text[i] != '\\') {
      bytes += text[i];
    } else if (!text.substr(++i, 3).getAsInteger(8, octal)) {
      bytes += static_cast<char>(octal);
      i += 2;
    } else {
      bytes += text[i] == 't' ? '\t' : text[i] == 'n' ? '\n' : text[i];
    }
  }
  return bytes;
}

} // namespace

std::vector<Token> tokenise(std::string_view line) {
  std::vector<Token> tokens;
  for (std::size_t gap = 0; (gap = line.find_first_not_of(" \t\v\f\r\n")) != line.npos;) {
    tokens.push_back(first_token(line.substr(gap)));
    tokens.back().follows_space = gap > 0;
    line.remove_prefix(gap + tokens.back().text.size());
  }
  return tokens;
}

std::size_t quoted_length(std::string_view text) {
  for (std::size_t i = 1; i < text.size() && text[i] != '\n'; i += text[i] == '\\' ? 2 : 1)
    if (text[i] == text[0])
      return i + 1;
  return 1;
}

std::optional<LineMarker> parse_line_marker(std::string_view line) {
  if (!line.starts_with("# "))
    return {};
  const auto [file, flags] = llvm::StringRef(line).split('"').second.rsplit('"');
  return LineMarker{unescape(file), flags.contains('1'), flags.contains('2')};
}

} // namespace clx::amalgamate
