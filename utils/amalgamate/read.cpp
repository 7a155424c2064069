#include "read.hpp"

#include "declaration.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/LineIterator.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <algorithm>
#include <span>
#include <stdexcept>
#include <utility>

namespace clx::amalgamate {
namespace {

namespace path = llvm::sys::path;

/// Each .h and .cl file has a guard, so that forms with files in common can be given together. An
/// installed header gets the one that it has itself, so that a kernel's own #include adds nothing.
Scope guard_of(llvm::StringRef file) {
  static const llvm::Regex installed("/include/(clx/([^/]+/)?[^/]+)$");
  llvm::SmallVector<llvm::StringRef> groups;
  const llvm::StringRef folder = path::filename(path::parent_path(file));
  std::string name = installed.match(file, &groups)
                         ? groups[1].upper()
                         : ("__clx_" + folder + "_" + path::filename(file)).str();
  std::ranges::replace_if(
      name, [](char c) { return !llvm::isAlnum(c); }, '_');
  return {"#ifndef " + name + "\n#define " + name + "\n", true};
}

/// The directive, less its `#`, that a line of the input stands for in the form, if any. All other
/// macros have been expanded.
std::optional<std::string_view> passed_directive(std::string_view line) {
  if (const std::string_view mark = "#pragma clx "; line.starts_with(mark))
    return line.substr(mark.size());
  for (const char *start : {"#pragma ", "#define clx_", "#undef clx_", "#define CLX_VERSION "})
    if (line.starts_with(start))
      return line.substr(1);
  return {};
}

class Reader {
public:
  explicit Reader(std::string name) : files_{{std::move(name)}} {}

  void read(std::string_view line) {
    if (const auto marker = parse_line_marker(line))
      follow(*marker);
    else if (const auto directive = passed_directive(line))
      add_directive(*directive);
    else if (!line.starts_with('#'))
      add_code(line);
  }

  Form finish() {
    require_closed(0);
    return std::move(form_);
  }

private:
  struct File {
    std::string name;
    std::optional<std::size_t> guard = {}; ///< Its place among the scopes.
    std::size_t first_entry = 0;
    bool gave_text_before = false;
  };

  [[noreturn]] void fail(const std::string &fault) const {
    throw std::runtime_error(files_.back().name + ": " + fault);
  }

  void require_closed(std::size_t scopes) const {
    if (!declaration_.empty())
      fail("a declaration does not end");
    if (scopes_.size() != scopes)
      fail("a condition on the device does not end");
  }

  void follow(const LineMarker &marker) {
    if (marker.enters)
      enter(marker.file);
    else if (marker.returns)
      leave();
    else
      files_.back().name = marker.file;
  }

  /// An .inc file is meant to repeat, and so is a file inside itself.
  void enter(const std::string &name) {
    File &file = files_.emplace_back(File{name});
    const Scope guard = guard_of(name);
    const bool can_have_guard = name.ends_with(".h") || name.ends_with(".cl");
    if (!can_have_guard || !declaration_.empty() || std::ranges::count(scopes_, guard) != 0)
      return;
    file.guard = scopes_.size();
    file.first_entry = form_.entries.size();
    file.gave_text_before = guards_with_text_.contains(guard.opening);
    scopes_.push_back(guard);
  }

  void leave() {
    if (const auto guard = files_.back().guard) {
      require_closed(*guard + 1);
      // A guard around nothing but other guards is left out, so that the file can be read again.
      if (!guards_with_text_.contains(scopes_.back().opening))
        for (Entry &entry : std::span(form_.entries).subspan(files_.back().first_entry))
          std::erase(entry.scopes, scopes_.back());
      scopes_.pop_back();
    }
    files_.pop_back();
  }

  void add_code(std::string_view line) {
    std::vector<Token> tokens = tokenise(line);
    if (!tokens.empty())
      tokens.front().follows_space = true;
    for (const Token &token : tokens) {
      declaration_.add(token);
      if (!declaration_.is_complete())
        continue;
      if (inner_conditions_ != 0)
        fail("a condition that starts inside a declaration must end there");
      add_entry(std::exchange(declaration_, {}).rewrite(form_));
    }
  }

  void add_directive(std::string_view directive) {
    const std::string line = "#" + std::string(directive) + "\n";
    const bool opens = directive.starts_with("if");
    const bool closes = directive.starts_with("endif");
    const bool continues = closes || directive.starts_with("el");
    if (!declaration_.empty()) {
      if (continues && inner_conditions_ == 0)
        fail("a condition that ends inside a declaration must start there");
      inner_conditions_ += opens ? 1 : closes ? -1 : 0;
      declaration_.add({Token::Kind::directive, directive});
    } else if (opens) {
      scopes_.push_back({line});
    } else if (!continues) {
      add_entry(directive_entry(line));
    } else if (scopes_.empty() || scopes_.back().is_guard) {
      fail("'" + std::string(directive) + "' belongs to no condition of this file");
    } else if (closes) {
      scopes_.pop_back();
    } else {
      scopes_.back().opening += line;
    }
  }

  [[nodiscard]] Entry directive_entry(const std::string &line) const {
    Entry entry;
    entry.text = line;
    entry.is_macro = line.starts_with("#define ") || line.starts_with("#undef ");
    if (!entry.is_macro)
      return entry;
    const std::vector<Token> tokens = tokenise(line);
    const std::string name(tokens.at(2).text);
    entry.gives = {name};
    for (const Token &token : std::span(tokens).subspan(3))
      if (token.kind == Token::Kind::identifier)
        entry.needs.emplace(token.text);
    // Nothing would tell the index which names a paste builds.
    for (std::size_t i = 3; i < tokens.size(); ++i)
      if (tokens[i].text == "##" && tokens[i - 1].text != ",")
        fail("the macro " + name + " builds a name with ##");
    // The index repeats a condition for each entry, so it must not change in between.
    for (const Scope &scope : scopes_)
      if (std::ranges::count(tokenise(scope.opening), name, &Token::text) != 0)
        fail("the macro " + name + " changes under a condition that tests it");
    return entry;
  }

  void add_entry(Entry entry) {
    const auto file = std::find_if(files_.rbegin(), files_.rend(),
                                   [](const File &open) { return open.guard.has_value(); });
    if (file != files_.rend()) {
      if (file->gave_text_before)
        fail("the guard of " + file->name + " would hide this second copy of its text");
      guards_with_text_.insert(scopes_[*file->guard].opening);
    }
    entry.scopes = scopes_;
    form_.entries.push_back(std::move(entry));
  }

  Form form_;
  std::vector<File> files_; ///< Those being read, the outermost first.
  std::vector<Scope> scopes_;
  std::set<std::string> guards_with_text_;
  Declaration declaration_;
  int inner_conditions_ = 0; ///< Those that are open inside the declaration.
};

} // namespace

Form read_form(const llvm::MemoryBuffer &expanded) {
  Reader reader(expanded.getBufferIdentifier().str());
  for (llvm::line_iterator lines(expanded); !lines.is_at_end(); ++lines)
    reader.read(lines->trim());
  return reader.finish();
}

} // namespace clx::amalgamate
