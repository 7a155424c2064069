// Strict, typed access to the JSON of one case.
#pragma once

#include "core/types.hpp"

#include <optional>
#include <stdexcept>

namespace clx::conformance {

/// Far above real use; input past a limit is refused as soon as it is seen.
inline constexpr std::size_t max_line_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_nesting = 16;
inline constexpr std::size_t max_elements = std::size_t{1} << 20; ///< JSON values in one case.

/// A case that cannot be used. Its message names the field; the file's reader adds the place.
class CaseError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

struct Node {
  enum class Kind { null, boolean, integer, number, text, list, object };

  Kind kind = Kind::null;
  mutable bool was_read = false;
  std::int64_t integer = 0; ///< Also a boolean's value.
  std::string key = {};     ///< Its name in the object that holds it.
  std::string text = {};
  std::vector<Node> children = {};
};

/// Throws CaseError unless `line` is one JSON value within the limits.
Node parse_json(std::string_view line);

/// A value in a case. Each accessor throws CaseError unless the value is of the kind that it reads.
class Field {
public:
  explicit Field(const Node &node, std::string path = {}) : node_(&node), path_(std::move(path)) {
    node.was_read = true;
  }

  /// A member of an object.
  Field operator[](std::string_view key) const;
  [[nodiscard]] std::optional<Field> find(std::string_view key) const;
  [[nodiscard]] bool is_list() const { return node_->kind == Node::Kind::list; }
  /// The elements of a list, of which there must be `count` if that is given.
  [[nodiscard]] std::vector<Field> items(std::optional<std::size_t> count = {}) const;

  [[nodiscard]] const std::string &text() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t greatest) const;
  /// Hex digits of exactly the type's width; for a floating type, also the word "nan".
  [[nodiscard]] Bits bits(Scalar type) const;
  /// A list of such.
  [[nodiscard]] Values values(Scalar type, std::optional<std::size_t> count = {}) const;

  /// The index of this text among `names`.
  [[nodiscard]] std::size_t one_of(const std::vector<std::string_view> &names) const;
  /// The row of a table whose `name`, or other member, is this text.
  template <typename Table, typename Row = typename Table::value_type>
  [[nodiscard]] const Row &row_of(const Table &table,
                                  std::string_view Row::*name = &Row::name) const {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const Row &row : table)
      names.push_back(row.*name);
    return table[one_of(names)];
  }
  [[nodiscard]] Scalar dtype(std::span<const Scalar> allowed) const {
    return row_of(allowed, &Scalar::dtype);
  }

  /// Throws "field inputs.x[3]: <reason>".
  [[noreturn]] void reject(std::string_view reason) const;
  /// Rejects any member below that nothing has read: a misspelt result must not go unchecked.
  void reject_unread() const;

private:
  const Node &as(Node::Kind kind, std::string_view what) const;
  [[nodiscard]] std::string member_path(std::string_view key) const;

  const Node *node_;
  std::string path_;
};

} // namespace clx::conformance
