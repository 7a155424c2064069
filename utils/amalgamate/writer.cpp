#include "writer.hpp"

#include "frame.hpp"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace clx::amalgamate {
namespace {

/// OpenCL's functions that source/primitives call, and one that a divisor's member is named like.
const std::set<std::string> builtins{"any", "clz", "floor", "fma", "rotate", "sign"};

/// The language's own words and functions, and names with a prefix.
bool keeps_name(std::string_view name) {
  static const llvm::Regex pattern(
      "^(u?(char|short|int|long)|half|float|double)(2|3|4|8|16)?$|^(__|clx_|CLX_)|"
      "^(bool|break|case|const|continue|default|do|else|enum|false|for|if|inline|return|sizeof|"
      "signed|struct|switch|true|typedef|union|unsigned|void|while)$");
  return pattern.match(name) || builtins.contains(std::string(name));
}

bool is_real_type(std::string_view name) {
  return name.starts_with("half") || name.starts_with("float") || name.starts_with("double");
}

/// A double literal is spelled as its bits, which -cl-single-precision-constant cannot shorten.
std::string spell_number(std::string_view number) {
  if (number.find_first_of(".p") == std::string_view::npos || number.ends_with('f'))
    return std::string(number);
  const llvm::APFloat value(llvm::APFloat::IEEEdouble(), number);
  return "__builtin_astype(0x" + llvm::utohexstr(value.bitcastToAPInt().getZExtValue()) +
         "UL, double)";
}

/// Keeps build options such as -Dseed=1 from the names that have no prefix.
std::string hide(const std::set<std::string> &names) {
  std::string text;
  for (const std::string &name : names)
    text.append("#pragma push_macro(\"" + name + "\")\n#undef ").append(name + "\n");
  return text;
}

std::string restore(const std::set<std::string> &names) {
  std::string text;
  for (const std::string &name : names)
    text += "#pragma pop_macro(\"" + name + "\")\n";
  return text;
}

} // namespace

void Writer::open_guard(const std::string &name) {
  end_line();
  guards_.push_back({name, text_.size()});
}

void Writer::close_guard() {
  const Guard guard = guards_.back();
  guards_.pop_back();
  if (!guard.has_own_text)
    return;
  text_.insert(guard.start, "#ifndef " + guard.name + "\n#define " + guard.name + "\n");
  end_line();
  text_ += "#endif\n";
}

void Writer::end_line() {
  if (!text_.empty() && !text_.ends_with('\n'))
    text_ += '\n';
}

void Writer::add_directive(std::string_view directive) {
  const bool is_condition =
      directive.starts_with("if") || directive.starts_with("el") || directive == "endif";
  guards_.back().has_own_text = guards_.back().has_own_text || !is_condition;
  end_line();
  text_.append("#").append(directive).append("\n");
}

void Writer::add_code(std::string_view line) {
  const std::vector<Token> tokens = tokenise(line);
  guards_.back().has_own_text = guards_.back().has_own_text || !tokens.empty();
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if ((i == 0 || tokens[i].follows_space) && !text_.ends_with('\n'))
      text_ += ' ';
    text_ += spell(tokens[i], i + 1 < tokens.size() ? tokens[i + 1].text : "");
    track_braces(tokens[i].text);
    previous_ = tokens[i].text;
  }
}

std::string Writer::spell(const Token &token, std::string_view next) {
  std::string text(token.text);
  if (token.kind == Token::Kind::number)
    return spell_number(text);
  if (text == "static")
    return "__clx_static";
  if (text == "__always_inline__")
    return "__clx_inlined";
  if (text == "__noinline__")
    return "__clx_called";
  uses_reals_ = uses_reals_ || is_real_type(text);
  if (token.kind != Token::Kind::identifier || keeps_name(text))
    return text;

  const bool declares_member = in_struct_ && (next == "," || next == ";" || next == "[");
  if (declares_member || previous_ == "." || previous_ == "->")
    return *members_.insert(text).first;
  return "__clx_" + text;
}

void Writer::track_braces(std::string_view token) {
  if (token == "struct") {
    in_struct_ = true;
  } else if (token == "{" && depth_++ == 0) {
    body_start_ = previous_ == ")" ? text_.size() : 0;
  } else if (token == "}" && --depth_ == 0) {
    in_struct_ = false;
  }

  const bool ends_function = token == "}" && depth_ == 0 && body_start_ != 0;
  if (ends_function) {
    text_.insert(body_start_, uses_reals_ ? " __clx_exact __clx_stays" : " __clx_stays");
    computes_reals_ = computes_reals_ || uses_reals_;
  }
  if (ends_function || (token == ";" && depth_ == 0)) {
    text_ += '\n';
    uses_reals_ = false;
  }
}

std::string Writer::finish() const {
  // PoCL renames its builtins by macro, in the kernel too. That replaces any macro of the user's.
  const std::string unless_renamed = "#ifndef POCL_DEVICE_ADDRESS_BITS\n";
  return std::string(frame::title) + hide(members_) + unless_renamed + hide(builtins) + "#endif\n" +
         std::string(computes_reals_ ? frame::exactness_check : "") + std::string(frame::opening) +
         text_ + std::string(frame::closing) + unless_renamed + restore(builtins) + "#endif\n" +
         restore(members_) + "#line 1\n";
}

} // namespace clx::amalgamate
