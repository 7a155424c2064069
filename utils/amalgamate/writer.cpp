#include "writer.hpp"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace clx::amalgamate {
namespace {

// The library is checked for warnings when it is built. Here they would only cost the user time.
//
// Oclgrind optimises SPIR without defining __OPTIMIZE__, and then cannot run the intrinsics and the
// vector code that its optimiser made. So there the library stays as it is written.
constexpr std::string_view opening =
    R"(// libclx as OpenCL C source, generated from the library. Put it in front of a kernel.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Weverything"
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#if defined(__SPIR__) && !defined(__OPTIMIZE__)
#define __clx_inlined __optnone__
#define __clx_called __optnone__
#else
#define __clx_inlined __always_inline__
#define __clx_called __noinline__
#endif
)";

constexpr std::string_view closing = R"(#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
#endif
#undef __clx_inlined
#undef __clx_called
#pragma clang diagnostic pop
#line 1
)";

// At file scope this would reach the user's code too, so it opens each function instead.
constexpr std::string_view exact_arithmetic = "\n#pragma clang fp reassociate(off) contract(off)\n";

/// The language's own words, the builtins that source/primitives call, and names with a prefix.
bool keeps_name(std::string_view name) {
  static const llvm::Regex pattern(
      "^(u?(char|short|int|long)|half|float|double)(2|3|4|8|16)?$|^(__|clx_|CLX_)|"
      "^(bool|break|case|const|continue|default|do|else|enum|false|for|if|inline|return|sizeof|"
      "signed|static|struct|switch|true|typedef|union|unsigned|void|while|any|clz|floor|fma|rotate)"
      "$");
  return pattern.match(name);
}

bool is_real_type(std::string_view name) {
  return name.starts_with("half") || name.starts_with("float") || name.starts_with("double");
}

/// A double literal is spelled as its bits, which -cl-single-precision-constant cannot shorten.
std::string spell_number(std::string_view number) {
  if (number.find_first_of(".p") == std::string_view::npos || number.ends_with('f'))
    return std::string(number);
  const llvm::APFloat value(llvm::APFloat::IEEEdouble(), number);
  return "as_double(0x" + llvm::utohexstr(value.bitcastToAPInt().getZExtValue()) + "UL)";
}

} // namespace

void Writer::add_directive(std::string_view directive) {
  if (!text_.empty() && !text_.ends_with('\n'))
    text_ += '\n';
  text_.append("#").append(directive).append("\n");
}

void Writer::add_code(std::string_view line) {
  const std::vector<Token> tokens = tokenise(line);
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
  if (ends_function && uses_reals_)
    text_.insert(body_start_, exact_arithmetic);
  if (ends_function || (token == ";" && depth_ == 0)) {
    text_ += '\n';
    uses_reals_ = false;
  }
}

std::string Writer::finish() const {
  // Hides build options such as -Dseed=1 from the members of that name, and then restores them.
  std::string hide;
  std::string restore;
  for (const std::string &member : members_) {
    hide.append("#pragma push_macro(\"" + member + "\")\n#undef ").append(member + "\n");
    restore += "#pragma pop_macro(\"" + member + "\")\n";
  }
  return std::string(opening) + hide + text_ + restore + std::string(closing);
}

} // namespace clx::amalgamate
