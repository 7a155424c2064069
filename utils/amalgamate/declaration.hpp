// The rewriting of one declaration.
#pragma once

#include "form.hpp"
#include "tokens.hpp"

namespace clx::amalgamate {

/// Gathers the tokens of a declaration at file scope, up to its `;` or its function's last brace.
class Declaration {
public:
  /// The token's text must outlive this.
  void add(const Token &token);

  [[nodiscard]] bool empty() const { return places_.empty(); }
  [[nodiscard]] bool is_complete() const { return is_complete_; }

  /// Private names get a prefix, and a function gets its pragma.
  Entry rewrite(Form &form) const;

private:
  enum class Braces { none, members, enumerators, code };

  struct Place {
    Token token;
    Braces braces = Braces::none; ///< The innermost around it.
    int parentheses = 0;          ///< How many are open.
  };

  [[nodiscard]] std::string_view text_at(std::size_t i) const;
  [[nodiscard]] bool is_member(std::size_t i) const;
  [[nodiscard]] bool is_declared(std::size_t i, bool is_type) const;
  [[nodiscard]] bool has_arithmetic() const;
  std::string spell_name(std::size_t i, Entry &entry, Form &form) const;
  std::string spell_strings(std::size_t &i, Entry &entry, Form &form) const;
  void note_types_and_arithmetic(Entry &entry, Form &form) const;

  std::vector<Place> places_;
  std::vector<Braces> open_{Braces::none};
  Braces next_braces_ = Braces::code; ///< What the next opening brace starts.
  int parentheses_ = 0;
  bool has_initialiser_ = false;
  std::optional<std::size_t> body_; ///< The brace that opens a function.
  bool is_complete_ = false;
};

} // namespace clx::amalgamate
