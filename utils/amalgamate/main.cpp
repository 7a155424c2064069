// Makes a source form from the output of `clang -E -dD` on part of the library.

#include "bitcode/files.hpp"
#include "writer.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/LineIterator.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <algorithm>
#include <vector>

namespace {

namespace cl = llvm::cl;
namespace path = llvm::sys::path;
using clx::amalgamate::Writer;

/// Wraps each .h and .cl file in a guard, so that source forms with files in common can be given
/// together. An .inc file is meant to repeat, and so is a file inside itself.
class Guards {
public:
  /// Follows a line marker: `# line "file" flags`, where flag 1 enters the file and 2 returns to
  /// it.
  void follow(llvm::StringRef marker, Writer &writer) {
    const auto [file, flags] = marker.split('"').second.rsplit('"');
    if (flags.contains('1')) {
      const std::string guard = name(file);
      const bool repeats = !(path::extension(file) == ".h" || path::extension(file) == ".cl") ||
                           std::ranges::find(open_, guard) != open_.end();
      open_.push_back(repeats ? "" : guard);
      if (!repeats)
        writer.open_guard(guard);
    } else if (flags.contains('2')) {
      if (!open_.back().empty())
        writer.close_guard();
      open_.pop_back();
    }
  }

private:
  /// An installed header gets the guard that it has itself, so that a kernel's own #include does
  /// not define its contents again.
  static std::string name(llvm::StringRef file) {
    static const llvm::Regex installed("/include/(clx/([^/]+/)?[^/]+)$");
    llvm::SmallVector<llvm::StringRef> groups;
    const llvm::StringRef folder = path::filename(path::parent_path(file));
    std::string name = installed.match(file, &groups)
                           ? groups[1].upper()
                           : ("__clx_" + folder + "_" + path::filename(file)).str();
    std::ranges::replace_if(
        name, [](char c) { return !llvm::isAlnum(c); }, '_');
    return name;
  }

  std::vector<std::string> open_; ///< For each file being read, its guard if it has one.
};

std::string amalgamate(const llvm::MemoryBuffer &expanded) {
  Writer writer;
  Guards guards;
  for (llvm::line_iterator lines(expanded); !lines.is_at_end(); ++lines) {
    llvm::StringRef line = lines->trim();
    if (!line.consume_front("#"))
      writer.add_code(line);
    else if (line.consume_front(" "))
      guards.follow(line, writer);
    else if (line.consume_front("pragma clx ") || line.find("pragma ") == 0 ||
             line.find("define CLX_VERSION ") == 0 || line.find("define clx_") == 0 ||
             line.find("undef clx_") == 0)
      writer.add_directive(line);
  }
  return writer.finish();
}

} // namespace

int main(int argc, char **argv) try {
  cl::OptionCategory category("Options");
  const cl::opt<std::string> input(cl::Positional, cl::Required, cl::desc("INPUT"));
  const cl::opt<std::string> output("o", cl::Required, cl::desc("Output file"), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Makes a source form from preprocessed library code\n");

  clx::bitcode::write_file(output, amalgamate(*clx::bitcode::read_file(input)));
  return 0;
} catch (const std::exception &error) {
  llvm::errs() << "amalgamate: error: " << error.what() << '\n';
  return 1;
}
