#include "source/flatten.hpp"

#include "amalgamate/tokens.hpp"
#include "bitcode/files.hpp"
#include "programs.hpp"
#include "source/conditions.hpp"
#include "source/lines.hpp"

#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Regex.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <utility>

namespace clx::link {
namespace {

namespace fs = std::filesystem;

constexpr unsigned deepest_include = 200; // as in Clang

// The operand of an #include, with its quotes or angle brackets. Empty if it has neither.
std::string_view header_name(std::string_view text) {
  if (!text.starts_with('"') && !text.starts_with('<'))
    return {};
  return text.substr(0, text.find(text[0] == '<' ? '>' : '"', 1) + 1);
}

// The macro of an `#ifndef X`, `#define X` ... `#endif` around the whole file, if there is one.
std::string include_guard(const std::vector<Line> &lines) {
  std::vector<Directive> content;
  for (const Line &line : lines)
    if (!llvm::StringRef(line.code).trim().empty())
      content.emplace_back(line.code);
  const auto test = content.size() < 3 ? std::nullopt : content[0].macro_test();
  if (!test || test->is_defined || content[1].name != "define" ||
      content[1].first_word() != test->name)
    return {};
  int depth = 0;
  for (const Directive &directive : content) {
    depth += directive.opens() ? 1 : directive.name == "endif" ? -1 : 0;
    if (depth == 0 || (depth == 1 && directive.continues()))
      return &directive == &content.back() ? test->name : "";
  }
  return {};
}

bool is_pragma_once(const Line &line) {
  const Directive directive(line.code);
  return directive.name == "pragma" && directive.rest == "once";
}

class Flattener {
public:
  explicit Flattener(const Options &options) : options_(options) {}

  FlatKernel run() && {
    for (const std::string &macro : options_.macros)
      add_option(macro);
    add_file(options_.input, 0);
    return std::move(kernel_);
  }

private:
  // A file that is being copied.
  struct File {
    fs::path path;
    unsigned depth = 0; // of includes
    std::size_t outer_conditions = 0;
    bool awaits_guard = false; // its first #ifndef is an include guard
    bool has_grown = false;    // lines were added inside a condition that is still open
    std::string shown_name;    // in quotes; the file's own #line can change these two
    long shown_offset = 0;
  };

  static std::runtime_error error_at(const File &file, const Line &line, const std::string &fault) {
    return std::runtime_error(file.path.string() + ":" + std::to_string(line.number) + ": " +
                              fault);
  }

  void add_option(const std::string &macro) {
    static const llvm::Regex form("^([A-Za-z_][A-Za-z0-9_]*)(\\([^=]*\\))?(=[^\r\n]*)?$");
    llvm::SmallVector<llvm::StringRef> groups;
    if (!form.match(macro, &groups))
      throw std::runtime_error("'-D" + macro + "' is not NAME or NAME=VALUE, on one line");
    const llvm::StringRef value = groups[3].empty() ? "1" : groups[3].drop_front();
    // The option replaces a macro of the device's.
    const std::string text =
        ("#undef " + groups[1] + "\n#define " + groups[1] + groups[2] + " " + value).str();
    for (const Line &line : split_lines(text, "-D" + macro)) {
      conditions_.follow(Directive(line.code));
      kernel_.text += line.text;
    }
  }

  void add_file(const fs::path &path, unsigned depth) {
    const std::vector<Line> lines = split_lines(bitcode::read_file(path)->getBuffer(), path);
    if (std::ranges::count(kernel_.files, path.string()) == 0)
      kernel_.files.push_back(path);
    const std::string guard = include_guard(lines);
    const std::string once = std::ranges::any_of(lines, is_pragma_once) ? once_macro(path) : "";
    if (conditions_.is_defined(guard) || conditions_.is_defined(once))
      return;

    if (!once.empty()) {
      const std::string definition = "#define " + once + "\n";
      conditions_.follow(Directive(definition));
      kernel_.text += "#ifndef " + once + "\n" + definition;
    }
    File file{.path = path,
              .depth = depth,
              .outer_conditions = conditions_.depth(),
              .awaits_guard = !guard.empty(),
              .shown_name = string_literal(path.string())};
    kernel_.text += "#line 1 " + file.shown_name + "\n";
    for (const Line &line : lines)
      add_line(file, line);
    if (conditions_.depth() != file.outer_conditions)
      throw error_at(file, lines.back(), "an #if has no #endif");
    kernel_.text += once.empty() ? "" : "#endif\n";
  }

  // `#pragma once` means nothing in a single text, so it becomes a guard.
  std::string once_macro(const fs::path &path) {
    const auto entry = once_numbers_.emplace(fs::weakly_canonical(path), once_numbers_.size());
    return "__clx_once_" + std::to_string(entry.first->second);
  }

  void add_line(File &file, const Line &line) {
    const Directive directive(line.code);
    const std::string_view name = directive.name;
    if (name == "include" || name == "include_next" || name == "import" || name == "embed")
      return add_include(file, line, directive);
    if (directive.opens() || directive.continues() || name == "endif")
      return add_condition(file, line);
    if (is_pragma_once(line))
      return replace(line, "");
    if (conditions_.reach() != Reach::never)
      follow_line_directive(file, line, directive);
    conditions_.follow(directive);
    kernel_.text += line.text;
  }

  void add_condition(File &file, const Line &line) {
    const std::string code = answer_has_include(file, line);
    const Directive directive(code);
    if (!directive.opens() && conditions_.depth() == file.outer_conditions)
      throw error_at(file, line, "#" + std::string(directive.name) + " has no #if");
    if (std::exchange(file.awaits_guard, false))
      conditions_.open_guard();
    else
      conditions_.follow(directive);

    if (code == line.code)
      kernel_.text += line.text;
    else
      replace(line, code);
    // A device that skipped the branch has skipped its #line too.
    if (file.has_grown && !directive.opens())
      resume(file, line);
    file.has_grown = file.has_grown && conditions_.depth() > file.outer_conditions;
  }

  void add_include(File &file, const Line &line, const Directive &directive) {
    if (conditions_.reach() == Reach::never)
      return replace(line, "");
    const std::string written =
        "#" + std::string(directive.name) + " " + std::string(directive.rest);
    if (directive.name != "include")
      return refuse(file, line, written + " is not supported by --target source");
    const std::string name = expand_header_name(directive.rest);
    if (name.empty())
      return refuse(file, line,
                    written +
                        " needs a file name, or a macro that is defined as one on every device");
    if (name == "<opencl-c.h>") // Clang's list of the builtins, which every device has.
      return replace(line, "");
    const std::optional<fs::path> header = find_header(file, name);
    if (!header)
      return refuse(file, line, "the header " + name + " was not found; give its folder with -I");
    if (options_.is_library_file(*header) || names_library_header(name))
      return replace(line, "");
    if (file.depth == deepest_include)
      throw error_at(file, line, written + " nests without end, unless a device's #if stops it");
    add_file(*header, file.depth + 1);
    resume(file, line);
    file.has_grown = conditions_.depth() > file.outer_conditions;
  }

  [[nodiscard]] std::string expand_header_name(std::string_view operand) const {
    if (const std::string_view name = header_name(operand); !name.empty())
      return std::string(name);
    const std::string expanded = expand_macros(conditions_.definitions() + std::string(operand));
    return std::string(header_name(llvm::StringRef(expanded).trim()));
  }

  [[nodiscard]] std::optional<fs::path> find_header(const File &file, llvm::StringRef name) const {
    std::vector<fs::path> folders(options_.folders.begin(), options_.folders.end());
    if (name.front() == '"')
      folders.insert(folders.begin(), file.path.parent_path());
    std::error_code absent;
    for (const fs::path &folder : folders)
      if (fs::path path = folder / name.drop_front().drop_back().str();
          is_regular_file(path, absent))
        return path;
    return {};
  }

  // An -I may lead to another copy of libclx's headers first.
  [[nodiscard]] bool names_library_header(llvm::StringRef name) const {
    const fs::path installed = options_.installed.include / name.drop_front().drop_back().str();
    return exists(installed) && options_.is_library_file(installed);
  }

  // The device has none of the files, so it cannot be asked.
  [[nodiscard]] std::string answer_has_include(const File &file, const Line &line) const {
    std::string code = line.code;
    static const llvm::Regex query(
        R"(__has_include *\( *("[^"]*"|<[^>]*>|[A-Za-z_0-9]+( *\([^()]*\))?) *\))");
    for (llvm::SmallVector<llvm::StringRef> groups; query.match(code, &groups);) {
      const std::string name = expand_header_name(groups[1]);
      if (name.empty() && conditions_.reach() != Reach::never)
        throw error_at(
            file, line,
            "__has_include needs a file name, or a macro that is defined as one on every device");
      code = query.sub(!name.empty() && find_header(file, name) ? "1" : "0", code);
    }
    return code;
  }

  static void follow_line_directive(File &file, const Line &line, const Directive &directive) {
    llvm::StringRef rest = directive.rest;
    long number = 0;
    // Preprocessors write `# 5 "file"` for `#line 5 "file"`.
    if (directive.name == "line" ? rest.consumeInteger(10, number)
                                 : llvm::StringRef(directive.name).getAsInteger(10, number))
      return;
    file.shown_offset = number - (line.number + line.count());
    if (rest = rest.ltrim(); !rest.empty() && rest.front() == '"')
      file.shown_name = rest.take_front(amalgamate::quoted_length(rest));
  }

  void refuse(const File &file, const Line &line, const std::string &fault) {
    if (conditions_.reach() == Reach::always)
      throw error_at(file, line, fault);
    replace(line, "#error " + string_literal("clx-link: " + fault));
  }

  void replace(const Line &line, const std::string &code) {
    kernel_.text += code + std::string(line.count(), '\n');
  }

  // Gives the line after this one its number.
  void resume(const File &file, const Line &line) {
    const long number = file.shown_offset + line.number + line.count();
    kernel_.text += "#line " + std::to_string(number) + " " + file.shown_name + "\n";
  }

  const Options &options_;
  FlatKernel kernel_;
  Conditions conditions_;
  std::map<fs::path, std::size_t> once_numbers_;
};

} // namespace

FlatKernel flatten(const Options &options) { return Flattener(options).run(); }

} // namespace clx::link
