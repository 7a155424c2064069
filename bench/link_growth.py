#!/usr/bin/python3
"""Measures how clx-link's CPU time and memory grow with eight times the calls in a kernel.

Exits with 1 if either grows by more than the limit.
"""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

FACTOR = 8
LIMIT = 9.0  # The factor, and the tenth by which a run's time varies.

# The type of p's elements, and the statement that is repeated.
KERNELS = {
    "remainder": ("float", "p[{i}] = clx_remainder(p[{i}], p[{i} + 1]);"),
    "remquo3": ("double3", "p[{i}] = remquo(p[{i}], p[{i} + 1], (global int3 *)q + {i});"),
    "div": ("uint", "p[{i}] = clx_div(p[{i} + 1], by_uint);"),
    "floordiv": ("long", "p[{i}] = clx_floordiv(p[{i}], p[{i} + 1]);"),
    "uniform": ("float4", "p[{i}] = clx_uniform_float4(g, q[{i}], 0, 1);"),
    "normal": ("float", "p[{i}] = clx_normal_float(&s);"),
    "branch": ("float", "if (q[{i}]) p[{i}] = clx_remainder(p[{i}], p[{i} + 1]);"),
    "sin": ("float", "p[{i}] = sin(p[{i} + 1]);"),
    "native": ("float4", "p[{i}] = native_sin(p[{i} + 1]);"),
    "helper": ("float", "p[{i}] = wrap(p[{i}], p[{i} + 1]);"),
}

OPENING = """#include <clx/clx.h>
static inline __attribute__((always_inline)) float wrap(float x, float y) {{ return fmod(x, y); }}
kernel void k(global {type} *p, global int *q, clx_divisor_uint by_uint, clx_philox g) {{
  clx_stream s = clx_make_stream(q[0], get_global_id(0), 0);
"""

TARGETS = {
    "bc": ["generic"],
    "spv": ["spirv"],
    "ptx": ["nvptx"],
    "hsaco": ["amdgcn", "--cpu", "gfx90a"],
    "cl": ["source"],
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # The peak of the largest process.


def link(program: str, kernel: str, calls: int, suffix: str, folder: Path) -> Cost:
    element, statement = KERNELS[kernel]
    body = "".join(f"  {statement.format(i=i)}\n" for i in range(calls))
    source = folder / "kernel.cl"
    source.write_text(OPENING.format(type=element) + body + "}\n")
    command = [program, "--target", *TARGETS[suffix], str(source), "-o", f"{folder}/out.{suffix}"]
    _, status, usage = os.wait4(os.posix_spawn(program, command, os.environ), 0)
    if status != 0:
        print(f"link_growth.py: {kernel} does not link as .{suffix}", file=sys.stderr)
        sys.exit(2)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000)


def find_program(name: str) -> str:
    if program := shutil.which(name):
        return program
    raise argparse.ArgumentTypeError(f"'{name}' is not a program")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=find_program, help="the clx-link to measure")
    parser.add_argument("--calls", type=int, choices=range(1, 10000), default=125, metavar="N")
    parser.add_argument("--kernels", nargs="+", choices=KERNELS, default=KERNELS)
    parser.add_argument("--formats", nargs="+", choices=TARGETS, default=TARGETS)
    parser.add_argument("--turns", type=int, choices=range(1, 100), default=3, metavar="N")
    arguments = parser.parse_args()

    status = 0
    sizes = arguments.calls, FACTOR * arguments.calls
    columns = f"{sizes[0]:7}{sizes[1]:7}  ratio"
    print(f"{'':16}{'CPU seconds':>21}{'MB':>21}\n{'calls':16}{columns}{columns}")
    with tempfile.TemporaryDirectory() as folder:
        for kernel in arguments.kernels:
            for suffix in arguments.formats:
                turns = [
                    [link(arguments.program, kernel, n, suffix, Path(folder)) for n in sizes]
                    for _ in range(arguments.turns)
                ]
                line, is_over = f"{kernel:10}{'.' + suffix:6}", False
                for field, digits in enumerate((2, 0)):
                    pairs = [(small[field], large[field]) for small, large in turns]
                    few, many = map(median, zip(*pairs, strict=True))
                    ratio = median(large / small for small, large in pairs)
                    is_over |= ratio > LIMIT
                    line += f"{few:7.{digits}f}{many:7.{digits}f}{ratio:7.1f}"
                print(line + "  OVER" * is_over, flush=True)
                status |= is_over
    return status


if __name__ == "__main__":
    sys.exit(main())
