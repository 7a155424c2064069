// Takes from the library's index what a kernel needs. docs/source-form.md has the same in Python.
#pragma once

#include <string>
#include <string_view>

namespace clx::link {

// The text to put in front of the kernel, which has no #include lines. Throws if the file is not an
// index of the format that this program reads.
std::string prune_library(const std::string &index_path, std::string_view kernel);

} // namespace clx::link
