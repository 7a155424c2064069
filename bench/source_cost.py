#!/usr/bin/python3
"""Prints the seconds that each source form adds to a cold build on PoCL."""

import argparse
import os
import time
from pathlib import Path

import pyopencl

KERNEL = "kernel void nothing(global int *out) { *out = 0; }"


def build_time(context: pyopencl.Context, source: str) -> float:
    start = time.perf_counter()
    pyopencl.Program(context, source).build(cache_dir=False)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("forms", nargs="+", type=Path)
    forms = parser.parse_args().forms

    os.environ["POCL_KERNEL_CACHE"] = "0"
    pocl = next(p for p in pyopencl.get_platforms() if "Portable" in p.name)
    context = pyopencl.Context(pocl.get_devices())
    for form in forms:
        sources = KERNEL, form.read_text(encoding="utf-8") + KERNEL
        turns = [[build_time(context, source) for source in sources] for _ in range(7)]
        alone, together = (min(times) for times in zip(*turns, strict=True))
        print(f"{form.name}: {together - alone:.2f} s on top of {alone:.2f} s")


if __name__ == "__main__":
    main()
