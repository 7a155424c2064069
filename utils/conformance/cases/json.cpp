// Builds a Node from the parser's events, so that a limit is enforced the moment it is passed.
#include "cases/field.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <utility>

namespace clx::conformance {
namespace {

using Kind = Node::Kind;

class Builder final : public nlohmann::json_sax<nlohmann::json> {
public:
  Node take() { return std::move(top_.children.front()); }

  bool null() override { return add({.kind = Kind::null}); }
  bool boolean(bool value) override {
    return add({.kind = Kind::boolean, .integer = value ? 1 : 0});
  }
  bool number_integer(std::int64_t value) override {
    return add({.kind = Kind::integer, .integer = value});
  }
  bool number_unsigned(std::uint64_t value) override {
    return std::in_range<std::int64_t>(value) ? number_integer(static_cast<std::int64_t>(value))
                                              : add({.kind = Kind::number});
  }
  bool number_float(double value, const std::string & /*text*/) override {
    // Data frames write 2 as 2.0. From 2^53 on, digits may have been lost.
    if (std::abs(value) < 0x1p53 && value == std::trunc(value))
      return number_integer(static_cast<std::int64_t>(value));
    return add({.kind = Kind::number});
  }
  bool string(std::string &text) override { return add({.kind = Kind::text, .text = text}); }
  bool binary(binary_t & /*bytes*/) override { return false; }

  bool key(std::string &name) override {
    key_ = name;
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t column, const std::string & /*token*/,
                   const nlohmann::json::exception &error) override {
    // The library's text opens with its own code and position, and may quote a whole long token.
    constexpr std::size_t max_shown = 160;
    std::string_view reason = error.what();
    if (const std::size_t dash = reason.find(" - "); dash != std::string_view::npos)
      reason.remove_prefix(dash + 3);
    reject(fmt::format("not valid JSON at column {} (a case is one whole line): {}", column,
                       reason.substr(0, max_shown)));
  }

private:
  bool add(Node node) {
    if (++count_ > max_elements)
      reject(fmt::format("more than {} values in one case", max_elements));
    node.key = std::exchange(key_, {});
    open_.back()->children.push_back(std::move(node));
    return true;
  }

  bool open(Kind kind) {
    if (open_.size() > max_nesting)
      reject(fmt::format("nested more than {} deep", max_nesting));
    add({.kind = kind});
    open_.push_back(&open_.back()->children.back());
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  /// Names the field that was being read.
  [[noreturn]] void reject(const std::string &reason) const {
    std::string path;
    for (const Node *node : open_)
      path += node->key.empty() ? "" : '.' + node->key;
    path += key_.empty() ? "" : '.' + key_;
    if (path.empty())
      throw CaseError(reason);
    Field(top_, path.substr(1)).reject(reason);
  }

  Node top_;
  std::vector<Node *> open_{&top_};
  std::string key_;
  std::size_t count_ = 0;
};

} // namespace

Node parse_json(std::string_view line) {
  // The parser would take a NUL for the end of its input, and never see what follows.
  if (line.find('\0') != std::string_view::npos)
    throw CaseError("a NUL byte: a case file is UTF-8 text, not UTF-16 or binary");
  Builder builder;
  nlohmann::json::sax_parse(line, &builder);
  return builder.take();
}

} // namespace clx::conformance
