#include "source/conditions.hpp"

#include "amalgamate/tokens.hpp"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include <algorithm>

namespace clx::link {

Directive::Directive(std::string_view code) {
  llvm::StringRef text = llvm::StringRef(code).trim();
  if (!text.consume_front("#") && !text.consume_front("%:"))
    return;
  text = text.ltrim();
  const std::vector<amalgamate::Token> tokens = amalgamate::tokenise(text);
  name = tokens.empty() ? "" : tokens.front().text;
  rest = text.substr(name.size()).ltrim();
}

std::string Directive::first_word() const {
  return rest.empty() ? "" : std::string(amalgamate::tokenise(rest).front().text);
}

bool Directive::opens() const { return name == "if" || name == "ifdef" || name == "ifndef"; }

bool Directive::continues() const {
  return name == "else" || name == "elif" || name == "elifdef" || name == "elifndef";
}

std::optional<MacroTest> Directive::macro_test() const {
  if (!opens() && !continues())
    return {};
  if (name.ends_with("def"))
    return MacroTest{first_word(), !name.ends_with("ndef")};
  static const llvm::Regex test("^(!?) *defined[ (]+([A-Za-z0-9_]+)[ )]*$");
  llvm::SmallVector<llvm::StringRef> groups;
  if (!test.match(rest, &groups))
    return {};
  return MacroTest{groups[2].str(), groups[1].empty()};
}

void Conditions::follow(const Directive &directive) {
  if (directive.opens())
    open_.emplace_back();
  if (directive.opens() || directive.continues())
    return start_branch(directive);
  if (directive.name == "endif")
    return open_.pop_back();
  if (reach() == Reach::never)
    return;

  const std::string word = directive.first_word();
  if (directive.name == "define")
    record(word, "#define " + std::string(directive.rest) + "\n");
  else if (directive.name == "undef")
    record(word, "");
  else if (directive.name == "pragma" && word == "pop_macro")
    macros_.erase(llvm::StringRef(directive.rest).split('"').second.split('"').first.str());
}

void Conditions::open_guard() { open_.push_back({.later = Reach::never}); }

Reach Conditions::reach() const {
  return open_.empty() ? Reach::always : std::ranges::min(open_, {}, &Conditional::reach).reach;
}

bool Conditions::is_defined(const std::string &name) const {
  const Macro *macro = find_sure(name);
  return macro != nullptr && !macro->definition.empty();
}

std::string Conditions::definitions() const {
  std::string lines;
  for (const auto &[name, macro] : macros_)
    if (!macro.has_rival || find_sure(name) != nullptr)
      lines += macro.definition;
  return lines;
}

void Conditions::start_branch(const Directive &directive) {
  Conditional &conditional = open_.back();
  // This comes first: what the earlier branch defined has no part in the condition.
  conditional.branch = ++branches_;
  const std::optional<bool> value = evaluate(directive);
  const Reach holds = !value ? Reach::maybe : *value ? Reach::always : Reach::never;
  const Reach fails = !value ? Reach::maybe : *value ? Reach::never : Reach::always;
  conditional.reach = std::min(conditional.later, holds);
  conditional.later = std::min(conditional.later, fails);
}

void Conditions::record(const std::string &name, std::string definition) {
  Macro &macro = macros_[name];
  const bool differs =
      macro.has_rival || (!macro.definition.empty() && macro.definition != definition);
  macro = {.definition = std::move(definition), .has_rival = differs && reach() == Reach::maybe};
  for (const Conditional &conditional : open_)
    if (conditional.reach == Reach::maybe)
      macro.branch = conditional.branch;
}

const Conditions::Macro *Conditions::find_sure(const std::string &name) const {
  const auto found = macros_.find(name);
  if (found == macros_.end())
    return nullptr;
  const unsigned branch = found->second.branch;
  const bool is_sure = branch == 0 || std::ranges::count(open_, branch, &Conditional::branch) != 0;
  return is_sure ? &found->second : nullptr;
}

std::optional<bool> Conditions::evaluate(const Directive &directive) const {
  if (directive.name == "else")
    return true;
  if (directive.rest == "0" || directive.rest == "1")
    return directive.rest == "1";
  const std::optional<MacroTest> test = directive.macro_test();
  if (!test || find_sure(test->name) == nullptr)
    return {};
  return is_defined(test->name) == test->is_defined;
}

} // namespace clx::link
