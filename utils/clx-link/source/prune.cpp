#include "source/prune.hpp"

#include "amalgamate/index_format.hpp"
#include "amalgamate/tokens.hpp"
#include "bitcode/files.hpp"
#include "source/lines.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/MemoryBuffer.h>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace clx::link {
namespace {

namespace json = llvm::json;
using amalgamate::Token;

struct IndexEntry {
  std::vector<std::string> gives;
  std::vector<std::string> needs;
  std::string text;
};

struct Index {
  std::string opening;
  std::vector<IndexEntry> entries;
  std::string closing;
};

bool fromJSON(const json::Value &value, IndexEntry &entry, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("gives", entry.gives) && object.map("needs", entry.needs) &&
         object.map("text", entry.text);
}

Index read_index(const std::string &path) {
  const auto not_an_index = [&](llvm::Error error) {
    return std::runtime_error("'" + path + "' is not an index like share/clx/index.json, which " +
                              "--target source needs: " + toString(std::move(error)));
  };
  llvm::Expected<json::Value> value = json::parse(bitcode::read_file(path)->getBuffer());
  if (!value)
    throw not_an_index(value.takeError());

  json::Path::Root root("index");
  json::ObjectMapper object(*value, root);
  int format = 0;
  if (!object || !object.map("format", format))
    throw not_an_index(root.getError());
  if (format != amalgamate::index_format)
    throw std::runtime_error("'" + path + "' has format " + std::to_string(format) +
                             ", but this program reads format " +
                             std::to_string(amalgamate::index_format));
  Index index;
  if (!object.map("opening", index.opening) || !object.map("entries", index.entries) ||
      !object.map("closing", index.closing))
    throw not_an_index(root.getError());
  return index;
}

// The names that the kernel, or the part of the library that is kept, may use.
class Needs {
public:
  explicit Needs(std::string_view kernel) {
    bool pastes = false;
    for (const Line &line : split_lines(kernel, "the kernel")) {
      const std::vector<Token> tokens = amalgamate::tokenise(line.code);
      for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        pastes = pastes || token->text == "##";
        if (token->kind != Token::Kind::identifier)
          continue;
        names_.emplace(token->text);
        // A paste takes the last token of an argument, so never one before a word or a `(`.
        const Token next = token + 1 == tokens.end() ? Token{} : token[1];
        if (token->text.starts_with("clx") && next.kind != token->kind && next.text != "(")
          prefixes_.emplace(token->text);
      }
    }
    if (!pastes)
      prefixes_.clear();
  }

  void add(const std::vector<std::string> &names) { names_.insert(names.begin(), names.end()); }

  [[nodiscard]] bool contains(const std::string &name) const {
    const auto begins = [&](const std::string &prefix) { return name.starts_with(prefix); };
    return names_.contains(name) || std::ranges::any_of(prefixes_, begins);
  }

private:
  std::set<std::string> names_;
  std::set<std::string> prefixes_; // of names that ## may build
};

} // namespace

std::string prune_library(const std::string &index_path, std::string_view kernel) {
  const Index index = read_index(index_path);
  Needs needs(kernel);
  std::vector<llvm::StringRef> kept;
  for (const IndexEntry &entry : llvm::reverse(index.entries)) {
    const auto is_needed = [&](const std::string &name) { return needs.contains(name); };
    if (entry.gives.empty() || std::ranges::any_of(entry.gives, is_needed)) {
      kept.emplace_back(entry.text);
      needs.add(entry.needs);
    }
  }
  return index.opening + llvm::join(llvm::reverse(kept), "") + index.closing;
}

} // namespace clx::link
