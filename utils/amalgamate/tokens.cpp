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
  if (llvm::isDigit(text[0]))
    return {Token::Kind::number, scan(continues_number)};
  if (is_word(text[0]))
    return {Token::Kind::identifier, scan([](char, char c) { return is_word(c); })};
  if (text[0] == '"') // The library's strings have no escapes.
    return {Token::Kind::other, text.substr(0, text.find('"', 1) + 1)};
  return {Token::Kind::other, text.substr(0, text.starts_with("->") ? 2 : 1)};
}

} // namespace

std::vector<Token> tokenise(std::string_view line) {
  std::vector<Token> tokens;
  for (std::size_t gap = 0; (gap = line.find_first_not_of(' ')) != std::string_view::npos;) {
    tokens.push_back(first_token(line.substr(gap)));
    tokens.back().follows_space = gap > 0;
    line.remove_prefix(gap + tokens.back().text.size());
  }
  return tokens;
}

} // namespace clx::amalgamate
