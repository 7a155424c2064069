#include "checks/compat/recipes.hpp"

#include "manual.hpp"

#include <stdexcept>

namespace clx::conformance::compat {

std::string recipe(std::string_view title, Scalar real) {
  const std::string comment = "// " + std::string(title) + '\n';
  const std::size_t start = manual.find(comment);
  if (start == std::string_view::npos)
    throw std::logic_error("the manual has no recipe " + comment);

  const std::string_view rest = manual.substr(start + comment.size());
  std::string text(rest.substr(0, std::min(rest.find("\n\n"), rest.find("\n```"))));
  for (std::size_t at = 0; (at = text.find(f32.name, at)) != std::string::npos; ++at)
    text.replace(at, f32.name.size(), real.name);
  return text + '\n';
}

} // namespace clx::conformance::compat
