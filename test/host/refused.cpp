// What <clx/host.hpp> refuses, for Clang's -verify. The errors are reported inside the header.
#include <clx/host.hpp>

// expected-error@clx/host.hpp:* 4 {{the dividend would lose bits: use a clx::divisor of its type}}
auto wide = std::size_t{5} / clx::divisor<int>(2);
auto wide_index = std::int64_t{5} % clx::index_divisor(2);
auto floating = 2.5F / clx::divisor<std::int64_t>(2);
auto floating_index = clx::index_divisor(2).divmod(2.5F);

// expected-error@clx/host.hpp:* {{the remainder would lose bits}}
int narrow;
auto quotient = clx::divisor<std::int64_t>(2).divmod(5, &narrow);

// expected-error@clx/host.hpp:* {{a divisor is an integer}}
clx::divisor<float> not_an_integer;
