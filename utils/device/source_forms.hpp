// The source route: the library as text in front of a kernel.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace clx::device {

/// The files that stand for a header such as "clx/compat/xla.h". The first is always `library`. The
/// installed layer of a framework follows a library that has the three families, as clx.cl does,
/// and not that layer. XLA's also follows TensorFlow's, whose compiled operations it answers.
/// Throws for any other library.
std::vector<std::filesystem::path> source_forms_for(std::string_view header,
                                                    const std::filesystem::path &library);

/// Blanks each `#include <clx/....h>` line, and puts its files in front as a user would. With no
/// library it only blanks them.
std::string prepend_source_forms(const std::string &text, const std::filesystem::path &library);

} // namespace clx::device
