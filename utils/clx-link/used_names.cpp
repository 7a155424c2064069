#include "used_names.hpp"

#include "amalgamate/tokens.hpp"

#include <llvm/ADT/StringExtras.h>

namespace clx::link {

std::set<std::string> used_names(std::string_view preprocessed, const Options &options) {
  std::set<std::string> names;
  std::vector<bool> is_users{true}; // for each file that is open
  for (const llvm::StringRef line : llvm::split(preprocessed, '\n')) {
    if (const auto marker = amalgamate::parse_line_marker(line)) {
      if (marker->enters)
        is_users.push_back(!options.is_library_file(marker->file));
      else if (marker->returns && is_users.size() > 1)
        is_users.pop_back();
    } else if (is_users.back()) {
      for (const amalgamate::Token &token : amalgamate::tokenise(line))
        if (token.text.starts_with("clx_"))
          names.emplace(token.text);
    }
  }
  return names;
}

} // namespace clx::link
