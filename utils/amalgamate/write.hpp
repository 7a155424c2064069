// The two things that are made from forms.
#pragma once

#include "form.hpp"

namespace clx::amalgamate {

/// The text that a user puts in front of a kernel.
std::string write_form(const Form &form);

/// The JSON from which the part that a kernel needs can be taken, as docs/source-form.md describes.
/// It holds what the forms would declare if they were given together, in this order.
std::string write_index(const std::vector<Form> &forms);

} // namespace clx::amalgamate
