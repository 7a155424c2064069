import ctypes
import functools
import itertools
import re
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from device import TYPES, Lines, build, handle, host_function, launch
from manual import Page

page = Page("docs/divisors.md")
transpose = page.recipe("kernel void transpose")
set_columns = page.recipe("clSetKernelArg(kernel, 3")
week = page.recipe("week(7)")


def as_call(prototype: str) -> str:
    return re.sub(r"`|IN |D ", "", prototype.replace("IN d", "d.value").replace("IN *", "&"))


calls = {as_call(row[0]): row[2] for row in page.table("In a kernel") if row[2]}
examples = Lines(
    "int n, int v",
    "clx_divisor_int d = clx_make_divisor_int(v);\nint rem;\n"
    + "".join(f"int x{i} = {call};\n" for i, call in enumerate(calls)),
    ", ".join([*(f"int x{i}" for i in range(len(calls))), "int rem"]),
)

fields = {
    type: Lines(
        f"{type} v",
        f"clx_divisor_{type} d = clx_make_divisor_{type}(v);\n",
        ", ".join(f"{type} (({type}*)&d)[{field}]" for field in (1, 2, 3)),
    )
    for type in ("uchar", "ushort", "uint", "ulong", "int", "long")
}
by_magic = Lines(
    "int n, int v",
    "clx_index_divisor d = clx_make_index_divisor(v);\n"
    f"int q = {page.match(r'widen the product: `(.*)`')};\n",
    "int q",
)

# For each other library: its integers, its constructor, and what each of its calls gives. A call
# that also leaves the remainder in r has both.
PEERS = {
    "Caffe2": (
        "int",
        "FixedDivisor<int32_t> d(v)",
        {"d.d()": "v", "d.Div(n)": "q", "d.Mod(n)": "r", "d.DivMod(": "qr"},
    ),
    "CNTK": ("int", "fast_divmod d(v)", {"d.d_": "v", "d.div(n)": "q", "d.divmod(": "qr"}),
    "libdivide": (
        "uint",
        "libdivide_u32_gen(v)",
        {"libdivide_u32_do(": "q", "n /= d": "q", "libdivide_u32_recover(": "v"},
    ),
}
CPP, OPENCL = 1, 2


def translated(peer: str, column: int) -> str:
    """Lines that put the results of our forms of the peer's calls into out."""

    def ours(theirs: str) -> str:
        (row,) = (row for row in page.table(peer) if row[0].startswith("`" + theirs))
        return row[column].strip("`")

    type, constructor, meanings = PEERS[peer]
    lines = [
        f"__auto_type d = {ours(constructor).replace(' d(', '(')};",
        f"{type} out[8], *next = out;",
    ]
    for call, meaning in meanings.items():
        results = f"*next++ = ({ours(call)});" + " *next++ = r;" * (meaning == "qr")
        lines.append(f"{{ {type} n = dividend, q, r; {results} }}")
    return "\n".join(lines) + "\n"


moved = {
    peer: Lines(
        f"{type} dividend, {type} v",
        translated(peer, OPENCL),
        ", ".join(f"{type} out[{i}]" for i in range(len("".join(meanings.values())))),
    )
    for peer, (type, _, meanings) in PEERS.items()
}


@functools.cache
def program() -> Any:
    return build(["divisor.cl"], [transpose, examples, by_magic, *fields.values(), *moved.values()])


def edges(type: str) -> list[int]:
    low, high = int(np.iinfo(TYPES[type]).min), int(np.iinfo(TYPES[type]).max)
    numbers = {low, low + 1, -8, -7, -2, -1, 0, 1, 2, 3, 7, 8, 11, high // 2 + 1, high - 1, high}
    return sorted(n for n in numbers if n >= low)


def truncated(n: int, d: int) -> int:
    return 0 if d == 0 else abs(n) // abs(d) * (1 if (n < 0) == (d < 0) else -1)


def test_every_recipe_is_taken() -> None:
    assert page.untaken == []


def test_transpose(tmp_path: Path) -> None:
    kernel = program().transpose
    frame = "#include <CL/cl.h>\nvoid run(cl_kernel kernel) { @ }"
    host_function(tmp_path, "c99", set_columns, frame)(handle(kernel))
    for rows in (1, 3, 641):
        matrix = np.arange(rows * 640, dtype=np.float32).reshape(rows, 640)
        out = np.zeros((640, rows), np.float32)
        launch(kernel, matrix.size, matrix, out, np.int32(rows), None)
        assert (out == matrix.T).all()


def test_classes(tmp_path: Path) -> None:
    frame = 'extern "C" void run(int i, int *out) { @ out[0] = row; out[1] = column; }'
    run = host_function(tmp_path, "c++17", week, frame)
    out = (ctypes.c_int * 2)()
    for i in (0, 639, 640, 2**31 - 129, 2**31 - 128, 2**31 - 1):
        run(i, out)
        assert tuple(out) == divmod(i, 640)


def test_results_for_minus_7_and_2() -> None:
    [(*results, rem)] = examples.run(program(), [(-7, 2)])
    assert len(results) == 9
    for (call, stated), result in zip(calls.items(), results, strict=True):
        assert stated == (f"{result}, {rem}" if "rem" in call else str(result)), call


@pytest.mark.parametrize("type", fields)
def test_formula_for_hosts_in_c(type: str) -> None:
    formula = page.match(rf" {'unsigned' if type[0] == 'u' else 'signed'}: +n / d = (.*)")
    bits = np.iinfo(TYPES[type]).bits
    prepared = fields[type].run(program(), [(d,) for d in edges(type)])
    for d, (multiplier, third, shift) in zip(edges(type), prepared, strict=True):
        names = {
            "B": bits,
            "multiplier": multiplier,
            "addend": third,
            "sign": third,
            "shift": shift,
        }
        for n in edges(type):
            assert eval(formula.replace("^", "**"), names, {"n": n}) == truncated(n, d), (n, d)


def test_magic_and_shift() -> None:
    rows = [(n, d) for n, d in itertools.product(edges("int"), repeat=2) if n >= 0 and d >= 1]
    assert by_magic.run(program(), rows) == [(n // d,) for n, d in rows]


@pytest.mark.parametrize("peer", PEERS)
def test_coming_from(tmp_path: Path, peer: str) -> None:
    type, _, meanings = PEERS[peer]
    letters = "".join(meanings.values())
    frame = f"""#include <clx/host.hpp>
    using uint = unsigned;
    using T = {type};
    extern "C" void run(T dividend, T v, long *results) {{
      @
      for (const T *result = out; result != next; ++result)
        *results++ = *result;
    }}"""
    run = host_function(tmp_path, "c++17", translated(peer, CPP), frame)

    rows = list(itertools.product(edges(type), repeat=2))
    if peer == "Caffe2":
        rows = [(n, v) for n, v in rows if n >= 0 and v >= 1]
    for (n, v), in_kernel in zip(rows, moved[peer].run(program(), rows), strict=True):
        q = truncated(n, v)
        values = {"v": v, "q": n if (n, v) == (-(2**31), -1) else q, "r": n - q * v}
        on_host = (ctypes.c_long * len(letters))()
        run(n, v, on_host)
        assert in_kernel == tuple(on_host) == tuple(values[letter] for letter in letters), (n, v)
