"""Runs statements on a device, from the shipped bitcode."""

import subprocess

import numpy as np
import pyopencl as cl
import pytest
from compiler import BUILD, HEADERS
from scalars import SCALARS

EDGES = len(SCALARS[0].edges)
PER_KERNEL = 100  # A longer kernel takes more time for each statement to build.
RESULT = np.dtype([("bytes", np.uint8, 8), ("type", np.int64)])
NUMBERED = [f"IS(x, {scalar}) ? {number} :" for number, scalar in enumerate(SCALARS)]
PRELUDE = f"""{HEADERS}#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define IS(x, T) __builtin_types_compatible_p(__typeof__(((void)0, x)), T)
typedef struct {{ long bytes, type; }} Result;
#define PUT(x) do {{ \\
    __builtin_memcpy(&out->bytes, &x, sizeof x); \\
    out->type = {" ".join(NUMBERED)} -1; \\
  }} while (0)
#define EDGE(T, index) (*(global T *)(edges + {EDGES} * NUMBER_##T + index))
""" + "".join(f"#define NUMBER_{scalar} {number}\n" for number, scalar in enumerate(SCALARS))


def kernel(start, statements):
    cases = "".join(f"case {n}: {{ {text}; break; }}\n" for n, text in enumerate(statements))
    return (
        f"kernel void from_{start}(global long *edges, global Result *out) {{\n"
        f"size_t item = get_global_id(0), i = item / {EDGES} % {EDGES}, j = item % {EDGES};\n"
        f"out += {start * EDGES**2} + item;\nswitch (item / {EDGES**2}) {{\n{cases}}}\n}}\n"
    )


def run(folder, statements):
    """Each statement may read EDGE(T, i) and EDGE(T, j), and ends with PUT(value).

    Gives its type, and its value for each i and j."""
    devices = [d for platform in cl.get_platforms() for d in platform.get_devices()]
    devices = [d for d in devices if "cl_khr_spir" in d.extensions.split()]
    if not devices:
        pytest.skip("no OpenCL device loads SPIR bitcode")
    starts = range(0, len(statements), PER_KERNEL)
    kernels = [kernel(start, statements[start : start + PER_KERNEL]) for start in starts]
    (folder / "table.cl").write_text(PRELUDE + "".join(kernels))
    command = [BUILD / "bin/clx-link", "--target", "generic", "table.cl", "-o", "table.bc"]
    linked = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert linked.returncode == 0, linked.stderr[-2000:]

    context = cl.Context(devices[:1])
    program = cl.Program(context, devices[:1], [(folder / "table.bc").read_bytes()])
    program.build("-x spir -spir-std=1.2")
    edges = b"".join(s.dtype(edge).tobytes().ljust(8) for s in SCALARS for edge in s.edges)
    results = np.zeros((len(statements), EDGES**2), RESULT)
    flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
    buffers = [cl.Buffer(context, flags, hostbuf=data) for data in (edges, results)]
    queue = cl.CommandQueue(context)
    for start in starts:
        cl.Kernel(program, f"from_{start}")(queue, (PER_KERNEL * EDGES**2,), (1,), *buffers)
    cl.enqueue_copy(queue, results, buffers[1])
    types = [SCALARS[row[0]["type"]] for row in results]
    return [
        (scalar, row["bytes"].copy().view(scalar.dtype)[:, 0].tolist())
        for scalar, row in zip(types, results, strict=True)
    ]
