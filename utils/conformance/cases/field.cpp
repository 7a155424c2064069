#include "cases/field.hpp"

#include <fmt/core.h>

#include <charconv>

namespace clx::conformance {
namespace {

std::string in_quotes(std::string_view text) {
  constexpr std::size_t max_shown = 40;
  return fmt::format("\"{}{}\"", text.substr(0, max_shown), text.size() > max_shown ? "..." : "");
}

} // namespace

const Node &Field::as(Node::Kind kind, std::string_view what) const {
  if (node_->kind != kind)
    reject(fmt::format("must be {}", what));
  return *node_;
}

std::string Field::member_path(std::string_view key) const {
  return fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key);
}

std::optional<Field> Field::find(std::string_view key) const {
  std::optional<Field> found;
  for (const Node &member : as(Node::Kind::object, "an object").children) {
    if (member.key != key)
      continue;
    if (found)
      found->reject("is given twice");
    found.emplace(member, member_path(key));
  }
  return found;
}

Field Field::operator[](std::string_view key) const {
  if (std::optional<Field> member = find(key))
    return *std::move(member);
  Field(*node_, member_path(key)).reject("is missing");
}

std::vector<Field> Field::items(std::optional<std::size_t> count) const {
  const std::vector<Node> &elements = as(Node::Kind::list, "a list").children;
  if (count && elements.size() != *count)
    reject(fmt::format("has {} elements, where {} are needed", elements.size(), *count));
  std::vector<Field> fields;
  fields.reserve(elements.size());
  for (const Node &element : elements)
    fields.emplace_back(element, fmt::format("{}[{}]", path_, fields.size()));
  return fields;
}

const std::string &Field::text() const { return as(Node::Kind::text, "a string").text; }

bool Field::boolean() const { return as(Node::Kind::boolean, "true or false").integer != 0; }

std::int64_t Field::integer(std::int64_t least, std::int64_t greatest) const {
  if (node_->kind != Node::Kind::integer || node_->integer < least || node_->integer > greatest)
    reject(fmt::format("must be a whole number from {} to {}", least, greatest));
  return node_->integer;
}

Bits Field::bits(Scalar type) const {
  std::string word = as(Node::Kind::text, "a string of hex digits").text;
  for (char &letter : word)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (type.is_float() && word == "nan")
    return type.format().nan();

  const std::string_view digits = std::string_view(word).substr(word.starts_with("0x") ? 2 : 0);
  const char *const end = digits.data() + digits.size();
  Bits value = 0;
  if (std::ssize(digits) != type.bits / 4 ||
      std::from_chars(digits.data(), end, value, 16).ptr != end)
    reject(fmt::format("{} is not the {} hex digits of type {}", in_quotes(text()), type.bits / 4,
                       type.dtype));
  return value;
}

Values Field::values(Scalar type, std::optional<std::size_t> count) const {
  Values values;
  for (const Field &item : items(count))
    values.push_back(item.bits(type));
  return values;
}

std::size_t Field::one_of(const std::vector<std::string_view> &names) const {
  std::string known;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] == text())
      return i;
    known += fmt::format("{}{}", i == 0 ? "" : ", ", names[i]);
  }
  reject(fmt::format("{} is unknown; it can be {}", in_quotes(text()), known));
}

void Field::reject(std::string_view reason) const {
  throw CaseError(path_.empty() ? fmt::format("a case {}", reason)
                                : fmt::format("field {}: {}", path_, reason));
}

void Field::reject_unread() const {
  if (is_list()) {
    for (const Field &item : items())
      item.reject_unread();
    return;
  }
  for (const Node &member : node_->children) {
    const bool was_read = member.was_read;
    const Field field(member, member_path(member.key.empty() ? "\"\"" : member.key));
    if (!was_read)
      field.reject("is not part of this kind of case");
    field.reject_unread();
  }
}

} // namespace clx::conformance
