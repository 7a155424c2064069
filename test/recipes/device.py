"""Builds and runs the manual's code: kernels, lines from inside a kernel, and host code."""

import ctypes
import functools
import os
import re
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyopencl as cl
import pytest

BUILD = Path(os.environ["CLX_BUILD"])

TYPES: dict[str, Any] = {
    "uchar": np.uint8,
    "ushort": np.uint16,
    "int": np.int32,
    "uint": np.uint32,
    "long": np.int64,
    "ulong": np.uint64,
    "float": np.float32,
    "double": np.float64,
}


@functools.cache
def queue() -> Any:
    for platform in cl.get_platforms():
        for device in platform.get_devices():
            if "cl_khr_fp64" in device.extensions:
                return cl.CommandQueue(cl.Context([device]))
    pytest.skip("no OpenCL device has double")


def build(forms: Iterable[str], kernels: Iterable[object], options: str = "") -> Any:
    """Builds kernels behind the source forms, which stand for their #includes."""
    library = "".join((BUILD / "share/clx" / form).read_text() for form in forms)
    text = re.sub(r"#include <clx/.*", "", "".join(map(str, kernels)))
    return cl.Program(queue().context, library + text).build(options)


def launch(kernel: Any, size: int, *arguments: Any, group: int | None = None) -> None:
    """An array is a buffer and is read back, bytes are a struct, and None is already set."""
    flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
    buffers = []
    for index, argument in enumerate(arguments):
        if isinstance(argument, np.ndarray):
            buffers.append((argument, cl.Buffer(queue().context, flags, hostbuf=argument)))
            kernel.set_arg(index, buffers[-1][1])
        elif argument is not None:
            kernel.set_arg(index, argument)
    cl.enqueue_nd_range_kernel(queue(), kernel, (size,), (group,) if group else None)
    for array, buffer in buffers:
        cl.enqueue_copy(queue(), array, buffer)


def ulongs(*fields: int) -> bytes:
    return np.array(fields, np.uint64).tobytes()


class Lines:
    """A kernel around some lines. It reads their inputs from buffers, and stores their outputs.

    Each is a list such as "float x, int cells". An output may be an expression, as "ulong g.key".
    """

    count = 0

    def __init__(self, inputs: str, code: str, outputs: str) -> None:
        Lines.count += 1
        self.name = f"lines{Lines.count}"
        self.code = code
        self.inputs = [item.split() for item in inputs.split(", ")]
        self.outputs = [item.split() for item in outputs.split(", ")]

    def __str__(self) -> str:
        variables = list(enumerate(self.inputs + self.outputs))
        buffers = ", ".join(f"global {type} *buffer{i}" for i, (type, _) in variables)
        loads = "".join(
            f"{type} {name} = buffer{i}[row];\n"
            for i, (type, name) in variables[: len(self.inputs)]
        )
        stores = "".join(
            f"buffer{i}[row] = {name};\n" for i, (_, name) in variables[len(self.inputs) :]
        )
        return (
            f"kernel void {self.name}({buffers}) {{\n"
            f"size_t row = get_global_id(0);\n{loads}{self.code}{stores}}}\n"
        )

    def run(self, program: Any, rows: Iterable[Sequence[Any]]) -> list[tuple[Any, ...]]:
        """The outputs for each row of inputs."""
        columns = zip(self.inputs, zip(*rows, strict=True), strict=True)
        inputs = [np.array(column, TYPES[type]) for (type, _), column in columns]
        outputs = [np.zeros(len(inputs[0]), TYPES[type]) for type, _ in self.outputs]
        # PoCL compiles a kernel again for each size of group, and this size most quickly.
        launch(cl.Kernel(program, self.name), len(inputs[0]), *inputs, *outputs, group=1)
        return list(zip(*(output.tolist() for output in outputs), strict=True))


def host_function(folder: Path, language: str, recipe: str, frame: str) -> Any:
    """Builds a recipe where `frame` has an @. The frame defines the function `run`."""
    includes = "".join(re.findall(r"#include.*\n", recipe))
    text = includes + frame.replace("@", re.sub(r"#include.*\n", "", recipe))
    library = folder / "recipe.so"
    subprocess.run(
        [f"clang-{os.environ['CLX_LLVM']}", "-x", language.rstrip("0123456789"), f"-std={language}"]
        + ["-Werror", "-shared", "-fPIC", f"-I{BUILD}/include"]
        + ["-DCL_TARGET_OPENCL_VERSION=120", "-", "-lOpenCL", "-o", str(library)],
        input=text,
        text=True,
        check=True,
    )
    return ctypes.CDLL(str(library)).run


def handle(kernel: Any) -> ctypes.c_void_p:
    """The cl_kernel, for a host function."""
    return ctypes.c_void_p(kernel.int_ptr)
