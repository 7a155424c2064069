"""Checks the rule for arguments of another type on a table of calls into the host headers.

usage: arguments.py COMPILER -std=STANDARD OPTION...

Each call stands on its own line of one program. It must compile, have its released result type,
draw our warning or none at all, and give the value that Python's integers give.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

MAY_NOT_FIT = "may not fit the parameter's type"
SIGNS_DIFFER = "the dividend and the divisor differ in sign"
REPORT = re.compile(
    r"^(?: +inlined from .*\n)*(?P<warning>.*: warning: .*)\n"
    r"(?:.*: note: .*\n| (?! *inlined).*\n)*",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Type:
    name: str
    bits: int
    signed: bool = False
    floating: bool = False

    @property
    def min(self) -> int:
        return -(1 << self.bits - 1) if self.signed else 0

    @property
    def max(self) -> int:
        return (1 << self.bits - self.signed) - 1

    def holds(self, value: float) -> bool:
        return value == int(value) and self.min <= value <= self.max

    def holds_all(self, other: "Type") -> bool:
        return not other.floating and self.holds(other.min) and self.holds(other.max)

    def convert(self, value: float) -> int:
        return (int(value) - self.min) % (1 << self.bits) + self.min

    def literal(self, value: float) -> str:
        if self.floating:
            return f"({self.name}){float(value)}"
        if self.bits > 64:
            return f"({I64.literal(value // 2**64)} * ((int128)1 << 64) + {value % 2**64}u)"
        return f"({self.name}){value % 2**64}u"

    def edges(self) -> list[float]:
        return [2.5, 100] if self.floating else sorted({self.min, min(7, self.max), self.max})


INTEGERS = [
    Type(f"{'' if signed else 'u'}int{bits}_t", bits, signed)
    for bits in (8, 16, 32, 64)
    for signed in (True, False)
]
I8, U8, I16, U16, I32, U32, I64, U64 = INTEGERS
BOOL = Type("bool", 1)
DOUBLE = Type("double", 64, floating=True)
TYPES = [*INTEGERS, BOOL, Type("long long", 64, True), Type("int128", 128, True), DOUBLE]
TYPES += [Type("float", 32, floating=True)]
OPENCL_NAMES = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong"]


@dataclass(frozen=True)
class Compiler:
    is_gcc: bool
    is_optimising: bool
    cxx: int  # The year of the standard, or 0 for C.


@dataclass(frozen=True)
class Argument:
    type: Type
    value: float
    text: str
    setup: str = ""
    is_constant: bool = False
    afterwards: str = "1"


@dataclass(frozen=True)
class Row:
    """`call` has type `result`, and `member` of it is `value`. `warning` is part of its message."""

    call: str
    result: str
    member: str
    value: int
    warning: str = ""
    setup: str = ""
    afterwards: str = "1"


@dataclass(frozen=True)
class Parameter:
    call: str  # With @ for the argument.
    result: str
    member: str
    type: Type
    is_divisor: bool = False
    gives: Callable[[int], int] = lambda x: x


def variable(type: Type, value: float, qualifier: str = "") -> Argument:
    setup = f"volatile {type.name} v = {type.literal(value)}; {qualifier} {type.name} x = v;"
    return Argument(type, value, "x", setup)


def constant(type: Type, value: float) -> Argument:
    return Argument(type, value, type.literal(value), is_constant=True)


def arguments(type: Type, target: Type) -> Iterator[Argument]:
    """A variable, and the constants on both sides of each end of the target's range."""
    yield variable(type, type.edges()[0 if type.signed or type.floating else -1])
    if type.floating:
        yield from (constant(type, value) for value in type.edges())
    else:
        ends = {target.min - 1, target.min, target.max, target.max + 1}
        yield from (constant(type, value) for value in sorted(ends) if type.holds(value))


def forms(type: Type, compiler: Compiler) -> Iterator[Argument]:
    """Other ways to write an argument of the type."""
    value, name = type.edges()[0], type.name
    setup = variable(type, value).setup
    yield variable(type, value, "const")
    yield Argument(type, value, "v", setup + " (void)x;")
    yield Argument(type, value, "x + 0", setup)
    yield Argument(type, value, "(++calls, x)", setup + " int calls = 0;", afterwards="calls == 1")
    yield Argument(type, value, "*p++", f"{setup} {name} *p = &x;", afterwards="p == &x + 1")
    if type == I32:
        yield Argument(type, -3, "s.x", "volatile struct { int x : 9; } s = {-3};")
    if not compiler.cxx:
        return
    yield Argument(type, value, f"second<char, {name}>(x)", setup)
    yield Argument(type, value, "[&] { return x; }()", setup)
    yield Argument(type, value, "h", f"{setup} Holder<{name}> h(x);", afterwards="h.reads == 1")
    if not type.floating:
        yield Argument(type, 7, "k", f"constexpr {name} k = 7;", is_constant=True)
        yield Argument(type, 7, f"Undefined<{name}>::seven", is_constant=True)


def parameters(compiler: Compiler) -> Iterator[Parameter]:
    for name, type in zip(OPENCL_NAMES, INTEGERS, strict=True):
        yield Parameter(f"clx_make_divisor_{name}(@)", f"clx_divisor_{name}", ".value", type, True)
    yield Parameter("clx_make_index_divisor(@)", "clx_index_divisor", ".value", I32, True)
    if compiler.cxx >= 17:
        for name, type in divisor_classes():
            yield Parameter(f"{name}(@)", name, ".value()", type, True)
    for call, result, member in [
        ("clx_make_philox(@, 0, 0)", "clx_philox", ".key"),
        ("clx_make_philox(0, @, 0)", "clx_philox", ".counter_low"),
        ("clx_make_philox(0, 0, @)", "clx_philox", ".counter_high"),
        ("clx_make_threefry(@, 0)", "clx_threefry", ".key"),
        ("clx_make_threefry(0, @)", "clx_threefry", ".counter"),
        ("clx_make_stream(@, 0, 0)", "clx_stream", ".seed"),
        ("clx_make_stream(0, @, 0)", "clx_stream", ".id"),
        ("clx_make_stream(0, 0, @)", "clx_stream", ".position"),
        ("clx_advance_philox(philox, @)", "clx_philox", ".counter_low"),
        ("clx_advance_philox(BRACED(clx_philox){0, 0, 0}, @)", "clx_philox", ".counter_low"),
        ("clx_advance_threefry(threefry, @)", "clx_threefry", ".counter"),
        ("clx_make_jax_legacy(clx_make_jax_key(1), @)", "clx_jax_legacy", ".count"),
    ]:
        yield Parameter(call, result, member, U64)
    yield Parameter(
        "clx_make_jax_key(@)", "clx_jax_key", ".k0", I64, gives=lambda x: x % 2**64 >> 32
    )
    # The shape has 8 elements, which need no padding.
    for family in ("clx_xla_advance", "clx_xla_advance_normal"):
        yield Parameter(
            f"{family}_philox(philox, shape, @)",
            "clx_philox",
            ".counter_low",
            U32,
            gives=lambda bits: 4 if bits > 32 else 2,
        )
        yield Parameter(
            f"{family}_threefry(threefry, shape, @)",
            "clx_threefry",
            ".counter",
            U32,
            gives=lambda bits: 8 if bits > 32 else 4,
        )


def divisor_classes() -> list[tuple[str, Type]]:
    return [*((f"clx::divisor<{t.name}>", t) for t in INTEGERS), ("clx::index_divisor", I32)]


def pass_argument(parameter: Parameter, argument: Argument, compiler: Compiler) -> Row:
    target, type = parameter.type, argument.type
    is_word = not parameter.is_divisor and not type.floating and type.bits <= target.bits
    is_spared = argument.is_constant and target.holds(argument.value)
    # Unless it optimises, GCC cannot tell in C++ that a floating constant is whole.
    if type.floating and compiler.is_gcc and compiler.cxx and not compiler.is_optimising:
        is_spared = False
    return Row(
        parameter.call.replace("@", argument.text),
        parameter.result,
        parameter.member,
        parameter.gives(target.convert(argument.value)),
        "" if is_word or is_spared or target.holds_all(type) else MAY_NOT_FIT,
        argument.setup,
        argument.afterwards,
    )


def parameter_rows(compiler: Compiler) -> Iterator[Row]:
    kinds = set()
    for parameter in parameters(compiler):
        # Every type meets each kind of parameter, and a few types show that the rest are wired up.
        kind = (parameter.type, parameter.is_divisor, "::" in parameter.call)
        for type in [I32, U64, DOUBLE] if kind in kinds else TYPES:
            for argument in arguments(type, parameter.type):
                if not (argument.is_constant and kind in kinds):
                    yield pass_argument(parameter, argument, compiler)
        if parameter.type in (U32, U64) and kind not in kinds:
            for type in (I32, I64, DOUBLE):
                for argument in forms(type, compiler):
                    yield pass_argument(parameter, argument, compiler)
        kinds.add(kind)


def divide(n: Argument, divisor: Type, d: int) -> tuple[Type, int, int, str]:
    """The type, quotient, remainder and warning of n over a prepared d."""
    result, safe, dividend = divisor, divisor, int(n.value)
    if n.type.bits > max(divisor.bits, 8):
        result = U32 if n.type == U32 else I32
        safe = I32 if divisor.signed else result
        d = result.convert(d)
    elif n.type.signed:
        dividend = divisor.convert(dividend)
    quotient = abs(dividend) // abs(d) * (1 if (dividend < 0) == (d < 0) else -1) if d else 0
    is_silent = safe.holds(n.value) if n.is_constant else safe.holds_all(n.type)
    remainder = result.convert(dividend - quotient * d)
    return result, result.convert(quotient), remainder, "" if is_silent else SIGNS_DIFFER


def dividend_rows() -> Iterator[Row]:
    for name, divisor in divisor_classes():
        is_index = "index" in name
        d = -7 if divisor.signed and not is_index else 7
        for type in [BOOL, *INTEGERS]:
            if type.bits > max(divisor.bits, 32):
                continue
            values = [v for v in type.edges() if v >= 0 or not is_index]
            hardest = values[0 if type.signed else -1]
            for n in [variable(type, hardest), *(constant(type, v) for v in values)]:
                result, quot, rem, warning = divide(n, divisor, d)
                setup = f"{n.setup} const {name} d({d});"
                yield Row(f"{n.text} / d", result.name, "", quot, warning, setup)
                if type.bits != divisor.bits or type == divisor:
                    continue
                pair = f"clx::divmod_result<{result.name}>"
                yield Row(f"{n.text} % d", result.name, "", rem, warning, setup)
                yield Row(f"d.divmod({n.text})", pair, ".rem", rem, warning, setup)
                setup += f" {result.name} r = 0;"
                stored = f"r == {result.literal(rem)}"
                yield Row(f"d.divmod({n.text}, &r)", result.name, "", quot, warning, setup, stored)


def spelling_rows(compiler: Compiler) -> Iterator[Row]:
    """Ways to call that a macro, an overload or a template could break."""
    wide = variable(U64, 2**32 + 2).setup
    uchar, shape = "clx_divisor_uchar", "clx_xla_shape"
    yield Row("clx_make_divisor_uchar(7)", uchar, ".value", 7)
    yield Row("clx_make_divisor_uchar('a')", uchar, ".value", 97)
    yield Row("clx_make_divisor_uchar(SEVEN)", uchar, ".value", 7)
    yield Row("clx_make_divisor_uchar(sizeof(int32_t))", uchar, ".value", 4)
    yield Row("clx_make_divisor_uchar(BIG)", uchar, ".value", 2, MAY_NOT_FIT)
    yield Row("clx_make_divisor_uchar((uint8_t)x)", uchar, ".value", 2, "", wide)
    yield Row("(clx_make_divisor_uchar)(7)", uchar, ".value", 7)
    yield Row("(&clx_make_divisor_uchar)(7)", uchar, ".value", 7)
    yield Row(
        "(x ? clx_xla_advance_philox : clx_xla_advance_normal_philox)(philox, shape, 64)",
        "clx_philox",
        ".counter_low",
        4,
        "",
        wide,
    )
    yield Row("clx_make_philox(KEY_AND_COUNTER)", "clx_philox", ".counter_high", 3)
    yield Row(
        "clx_make_stream(e, 0, 0)", "clx_stream", ".seed", 7, "", "volatile enum Small e = SEVEN;"
    )
    yield Row("clx_make_xla_shape(dims, sizeof dims / sizeof *dims)", shape, ".count", 8)
    yield Row("clx_make_xla_shape(dims, x)", shape, ".count", 8, MAY_NOT_FIT, wide)
    yield Row(
        "clx_make_xla_shape(dims, x)", shape, ".count", 8, MAY_NOT_FIT, variable(DOUBLE, 2.5).setup
    )
    yield Row("clx_make_xla_shape(dims, x)", shape, ".count", 8, "", variable(I32, 2).setup)
    yield Row("clx_make_xla_shape(NULL, 0)", shape, ".count", 1)
    yield Row(
        "clx_xla_advance_threefry(BRACED(clx_threefry){0, 1}, shape, 64)",
        "clx_threefry",
        ".counter",
        9,
    )
    nested = "clx_advance_philox(" * 8 + "philox" + ", 1)" * 8
    yield Row(nested, "clx_philox", ".counter_low", 8)
    if not compiler.cxx:
        yield Row("clx_make_xla_shape((int64_t[]){2, (3), 4, 5}, 4)", shape, ".count", 120)
        yield Row("clx_make_xla_shape((int64_t[]){2, 3}, x)", shape, ".count", 6, MAY_NOT_FIT, wide)
        yield Row(
            "clx_make_divisor_uchar((int[]){1, 258}[x & 1 ? 0 : 1])",
            uchar,
            ".value",
            2,
            MAY_NOT_FIT,
            wide,
        )
        yield Row("clx_make_philox((uint8_t[]){1, 2}[1], 0, 0)", "clx_philox", ".key", 2)
        return
    yield Row("::clx_make_divisor_uchar(7)", uchar, ".value", 7)
    yield Row("::clx_make_divisor_uchar(x)", uchar, ".value", 2, MAY_NOT_FIT, wide)
    yield Row("::clx_make_philox({7}, {}, x)", "clx_philox", ".key", 7, "", wide)
    yield Row(
        "clx_xla_advance_threefry({0, 1}, shape, x)",
        "clx_threefry",
        ".counter",
        5,
        MAY_NOT_FIT,
        wide,
    )
    yield Row("clx_make_philox(Anything(), 0, 0)", "clx_philox", ".key", 7)
    yield Row("clx_make_philox(a, 0, 0)", "clx_philox", ".key", 7, "", "const Anything a = {};")
    yield Row("clx_make_divisor_uchar(Anything())", uchar, ".value", 7)
    if compiler.cxx < 17:
        return
    yield Row("d", uchar, ".value", 7, "", "constexpr auto d = clx_make_divisor_uchar(7);")
    # In a constant expression GCC has only its own warning, and that only for a function.
    setup = "constexpr auto d = clx_make_divisor_uchar(258);"
    yield Row("d", uchar, ".value", 2, "changes value" if compiler.is_gcc else MAY_NOT_FIT, setup)
    name = "clx::divisor<uint8_t>"
    for qualifier in ["const", "static const"] + ([] if compiler.is_gcc else ["constexpr"]):
        yield Row("d", name, ".value()", 2, MAY_NOT_FIT, f"{qualifier} {name} d(258);")
    for name, seven in [("clx::divisor<uint32_t>", "7u"), ("clx::index_divisor", "7")]:
        # To GCC a forwarded constant is a variable, which must be of a type that fits.
        forwarded = seven if compiler.is_gcc else "7"
        for setup in [
            f"constexpr {name} d(7L);",
            f"{name} d{{7}};",
            f"{name} d({{7}});",
            f"{name} d(SEVEN);",
            f"{name} c(7); {name} d = c;",
            f"{name} c(7); {name} d{{c}};",
            f"std::optional<{name}> o; const auto d = o.emplace({forwarded});",
        ]:
            yield Row("d", name, ".value()", 7, "", setup)
        yield Row(f"{name}{{x}}", name, ".value()", 2, MAY_NOT_FIT, wide)
    yield Row("clx::divisor(7)", "clx::divisor<int>", ".value()", 7)
    yield Row("clx::divisor{x}", "clx::divisor<uint64_t>", ".value()", 2**32 + 2, "", wide)
    yield Row("clx::divisor(clx::divisor(7L))", "clx::divisor<long>", ".value()", 7)
    yield Row(
        "clx::divisor<const long>(x)",
        "clx::divisor<const long>",
        ".value()",
        2**32 + 2,
        MAY_NOT_FIT,
        wide,
    )


def program(rows: list[Row]) -> str:
    """Row i is line i + 1 of a file named `rows`."""
    lines = ['#include "arguments.h"', '#line 1 "rows"']
    for i, row in enumerate(rows):
        lines.append(
            f"ROW({i}) {{ {row.setup} const {row.result} got = EXACTLY({row.result})({row.call}); "
            f"return (uint64_t)got{row.member} == {row.value % 2**64}u && {row.afterwards}; }}"
        )
    lines += ['#line 1 "main"', "int main(void) {"]
    lines += [f'if (!row_{i}()) puts("{i}");' for i in range(len(rows))]
    return "\n".join([*lines, "return 0;", "}", ""])


def warnings_by_row(log: str) -> dict[int, list[str]]:
    """A warning's row is named in its line, the inlining before it or the notes after, or is -1."""
    found: dict[int, list[str]] = {}
    for report in REPORT.finditer(log):
        place = re.search(r"\brows:(\d+):", report[0])
        found.setdefault(int(place[1]) - 1 if place else -1, []).append(report["warning"])
    return found


def faults(rows: list[Row], log: str, wrong_values: list[int]) -> Iterator[str]:
    warnings = warnings_by_row(log)
    yield from warnings.get(-1, [])
    for i, row in enumerate(rows):
        drawn = warnings.get(i, [])
        if not (any(row.warning in line for line in drawn) if row.warning else not drawn):
            yield f"{row.setup} {row.call}: wanted {row.warning or 'silence'}, but got {drawn}"
        if i in wrong_values:
            yield f"{row.setup} {row.call}{row.member} is not {row.value}"


def main(command: list[str]) -> int:
    standard = next(word for word in command if word.startswith("-std="))
    compiler = Compiler(
        is_gcc="clang" not in subprocess.check_output([command[0], "--version"], text=True),
        is_optimising="-O2" in command,
        cxx=int(standard[-2:]) if "++" in standard else 0,
    )
    rows = [*parameter_rows(compiler), *spelling_rows(compiler)]
    if compiler.cxx >= 17:
        rows += dividend_rows()

    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "table.cpp" if compiler.cxx else "table.c")
        source.write_text(program(rows))
        table = source.with_suffix("")
        command += ["-iquote", str(Path(__file__).parent), str(source), "-o", str(table)]
        command += ["-lstdc++"]
        build = subprocess.run(command, capture_output=True, text=True)
        if build.returncode != 0:
            print(build.stderr)
            return 1
        wrong_values = [int(i) for i in subprocess.check_output([table]).split()]

    found = list(faults(rows, build.stderr, wrong_values))
    print(*found, f"{len(rows)} calls, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
