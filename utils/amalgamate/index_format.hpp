#pragma once

namespace clx::amalgamate {

/// Goes up when a reader of the earlier index would prune this one wrongly.
inline constexpr int index_format = 1;

} // namespace clx::amalgamate
