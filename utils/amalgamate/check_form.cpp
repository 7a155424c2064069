// Checks a source form as Clang sees it. It shares no logic with the amalgamator.

#include "bitcode/files.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/LineIterator.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/Regex.h>

#include <array>
#include <set>
#include <stdexcept>

namespace {

using llvm::StringRef;
using Faults = std::set<std::string>;

struct Device {
  std::string description;
  std::vector<StringRef> options;
};

// Between them they take both sides of the conditions on types, pointers and builtins.
const std::array devices{Device{"a CPU with half and double",
                                {"--target=x86_64-linux-gnu", "-mavx", "-O1", "-cl-std=CL2.0",
                                 "-Xclang", "-cl-ext=+cl_khr_fp16,+cl_khr_fp64"}},
                         Device{"a device with neither half nor double",
                                {"--target=spir64", "-O0", "-cl-std=CL1.2", "-Xclang",
                                 "-cl-ext=-cl_khr_fp16,-cl_khr_fp64,-__opencl_c_fp64"}}};

class TemporaryFile {
public:
  explicit TemporaryFile(std::string_view contents) {
    if (const std::error_code error = llvm::sys::fs::createTemporaryFile("clx-form", "", path_))
      throw std::runtime_error("cannot make a temporary file: " + error.message());
    remover_.setFile(path_);
    clx::bitcode::write_file(path_.c_str(), contents);
  }

  [[nodiscard]] StringRef path() const { return path_; }

private:
  llvm::SmallString<128> path_;
  llvm::FileRemover remover_;
};

/// What Clang prints for the text. Fast-math is on, so that a pragma against it shows.
std::unique_ptr<llvm::MemoryBuffer> ask(StringRef clang, const Device &device,
                                        const std::string &text, std::vector<StringRef> command) {
  const TemporaryFile input(text);
  const TemporaryFile output("");
  command.insert(command.begin(), clang);
  command.insert(command.end(), device.options.begin(), device.options.end());
  // Clang excuses a constant operand that comes from a macro, but here the macros are expanded.
  command.insert(command.end(), {"-cl-fast-relaxed-math", "-Werror", "-Wno-user-defined-warnings",
                                 "-Wno-constant-logical-operand", "-fno-color-diagnostics", "-x",
                                 "cl", input.path()});
  std::string failure;
  if (llvm::sys::ExecuteAndWait(clang, command, {}, {{}, output.path(), {}}, 0, 0, &failure) != 0)
    throw std::runtime_error(failure.empty() ? "it does not compile for " + device.description
                                             : failure);
  return clx::bitcode::read_file(output.path().str());
}

bool has_prefix(std::string_view name) {
  return name.starts_with("clx_") || name.starts_with("CLX_") || name.starts_with("__clx_");
}

/// Makes a macro that cannot compile of each word in the form that a user may define. A name that
/// the form has neither prefixed nor hidden then breaks it.
std::string users_macros(StringRef form) {
  static const llvm::Regex taken("^([0-9]|_[_A-Z]|cl_|POCL_|defined$|(size|ptrdiff|u?intptr)_t$|"
                                 "(u?(char|short|int|long)|half|float|double)[0-9]*$)");
  const auto is_word = [](char c) { return llvm::isAlnum(c) || c == '_'; };
  std::set<StringRef> words;
  for (; !(form = form.drop_until(is_word)).empty(); form = form.drop_while(is_word))
    words.insert(form.take_while(is_word));
  std::string text;
  for (const StringRef word : words)
    if (!has_prefix(word) && !taken.match(word))
      text += ("#if __is_identifier(" + word + ") && !defined(" + word + ")\n#define " + word +
               " @ defined by the user\n#endif\n")
                  .str();
  return text;
}

std::set<std::string> lines_of(const llvm::MemoryBuffer &text) {
  std::set<std::string> lines;
  for (llvm::line_iterator line(text); !line.is_at_end(); ++line)
    lines.insert(line->str());
  return lines;
}

/// Both are lists of `#define NAME ...`.
void check_macros(const std::set<std::string> &before, const std::set<std::string> &after,
                  Faults &faults) {
  std::vector<std::string> changed;
  std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
  for (const StringRef line : changed) {
    const StringRef name = llvm::getToken(line.split(' ').second, " (").first;
    if (!has_prefix(name))
      faults.insert("the macro '" + name.str() + "' is not as the user left it");
  }
}

/// The name that a line of the syntax tree puts at file scope, if any.
StringRef declared_name(StringRef line) {
  static const llvm::Regex typed(
      "^(.-(Function|Typedef|Var)|. .-EnumConstant)Decl [^']* ([^ ']+) '");
  static const llvm::Regex tagged("^.-((Record)Decl .* (struct|union)|EnumDecl .*:[0-9]+( "
                                  "referenced)?) ([A-Za-z0-9_]+)( definition)?$");
  llvm::SmallVector<StringRef> groups;
  if (typed.match(line, &groups))
    return groups[3];
  return tagged.match(line, &groups) && groups[5] != "definition" ? groups[5] : "";
}

/// Checks a declaration at file scope: its own line of the syntax tree, and those of its children.
void check_declaration(const std::vector<StringRef> &lines, Faults &faults) {
  if (lines.front().contains(" implicit "))
    return;
  const std::string declared = declared_name(lines.front()).str();
  for (const StringRef line : lines) {
    const bool declares = line == lines.front() || line.contains("-EnumConstantDecl ");
    if (const StringRef name = declares ? declared_name(line) : "";
        !name.empty() && !has_prefix(name))
      faults.insert("the private name '" + name.str() + "' escapes");
    if (!line.contains("-CompoundStmt "))
      continue;
    if (!line.contains("FPContractMode=0") || !line.contains("AllowFPReassociate=0"))
      faults.insert("the function '" + declared + "' lacks its floating-point pragma");
    if (!lines.front().contains("' static"))
      faults.insert("the function '" + declared + "' escapes as a symbol, since it is not static");
  }
}

constexpr StringRef start_mark = "__clx_form_starts";

/// Each line of the tree is indented by two characters for each level.
void check_tree(StringRef tree, Faults &faults) {
  std::vector<std::vector<StringRef>> declarations;
  for (const StringRef line : llvm::split(tree.substr(tree.find(start_mark)), '\n'))
    if (line.find('-') == 1)
      declarations.push_back({line});
    else if (line.find('-') == 3 && !declarations.empty())
      declarations.back().push_back(line);
  if (declarations.empty())
    faults.insert("it declares nothing");
  for (const std::vector<StringRef> &lines : declarations)
    check_declaration(lines, faults);
}

Faults check(StringRef clang, const std::string &path) {
  std::string form = clx::bitcode::read_file(path)->getBuffer().str();
  // An attribute or a pragma that was spelled wrongly draws only a warning.
  const std::string silence = "#pragma clang diagnostic ignored \"-Weverything\"";
  if (const std::size_t at = form.find(silence); at != std::string::npos)
    form.erase(at, silence.size());
  const std::string user = users_macros(form) + "typedef int " + start_mark.str() + ";\n";
  const std::string both = user + "#line 1 \"" + path + "\"\n" + form;

  Faults faults;
  for (const Device &device : devices) {
    const auto tree = ask(clang, device, both, {"-fsyntax-only", "-Xclang", "-ast-dump"});
    check_tree(tree->getBuffer(), faults);
    check_macros(lines_of(*ask(clang, device, user, {"-E", "-dM"})),
                 lines_of(*ask(clang, device, both, {"-E", "-dM"})), faults);
  }
  return faults;
}

} // namespace

int main(int argc, char **argv) {
  namespace cl = llvm::cl;
  cl::OptionCategory category("Options");
  const cl::opt<std::string> form(cl::Positional, cl::Required, cl::desc("FORM.cl"));
  const cl::opt<std::string> clang("clang", cl::Required, cl::desc("Its path"), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Checks a source form\n");

  Faults faults;
  try {
    faults = check(clang, form);
  } catch (const std::exception &error) {
    faults = {error.what()};
  }
  for (const std::string &fault : faults)
    llvm::errs() << form << ": error: " << fault << '\n';
  return faults.empty() ? 0 : 1;
}
