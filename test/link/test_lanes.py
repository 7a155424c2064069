"""Splitting vectors leaves a kernel's meaning alone. The device's own build of it is the judge."""

import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pyopencl as cl
import pytest

BUILD = Path(os.environ["CLX_BUILD"])
FILE = Path(__file__).with_name("lanes.cl")
NAMES = re.findall(r"^KERNEL\((\w+)\)", FILE.read_text(), re.M)
TARGETS = {"generic": ["--target", "generic"], "spirv": ["--target", "spirv", "--on-cpu"]}


@pytest.fixture(scope="module")
def queue():
    for platform in cl.get_platforms():
        for device in platform.get_devices():
            if "cl_khr_spir" in device.extensions.split():
                return cl.CommandQueue(cl.Context([device]))
    pytest.skip("no OpenCL device loads SPIR bitcode")


def outputs(queue, program):
    """In odd groups from an odd offset, and in whole vectors of work-items."""
    results = {}
    inputs = np.random.default_rng(1).integers(2**32, size=2048, dtype=np.uint32)
    flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
    generator = np.array([7, 2**32 - 40, 3], np.uint64).tobytes()
    for name in NAMES:
        for size, group, offset in (185, 37, 1001), (128, 64, 0):
            out = np.zeros(2048, np.uint32)
            buffers = [cl.Buffer(queue.context, flags, hostbuf=array) for array in (out, inputs)]
            kernel = cl.Kernel(program, name)
            kernel(queue, (size,), (group,), *buffers, generator, global_offset=(offset,))
            cl.enqueue_copy(queue, out, buffers[0])
            assert np.count_nonzero(out) > 50
            results[name, size] = out.tolist()
    return results


@pytest.fixture(scope="module")
def expected(queue):
    forms = [BUILD / "share/clx" / form for form in ("clx.cl", "compat/curand.cl")]
    text = "".join(form.read_text() for form in forms) + re.sub("#include.*", "", FILE.read_text())
    return outputs(queue, cl.Program(queue.context, text).build())


@pytest.fixture(params=TARGETS)
def linked(request, tmp_path):
    module = tmp_path / "lanes.bc"
    subprocess.run(
        [BUILD / "bin/clx-link", *TARGETS[request.param], FILE, "-o", module], check=True
    )
    return request.param, module


def test_values(queue, expected, linked):
    program = cl.Program(queue.context, [queue.device], [linked[1].read_bytes()])
    found = outputs(queue, program.build("-x spir -spir-std=1.2"))
    assert [key for key in expected if found[key] != expected[key]] == []


def test_which_kernels_are_split(linked):
    target, module = linked
    command = [f"llvm-dis-{os.environ['CLX_LLVM']}", module, "-o", "-"]
    text = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    bodies = dict(re.findall(r"^define [^@]*@(\w+)\(.*?\n(.*?)^}", text, re.M | re.S))
    # What a vector is made for: arithmetic, a choice or a call. Only memory may keep its type.
    works_on_vector = r"= (?:tail )?(?:add|mul|xor|select|call)[^\n(]* <\d+ x "
    split = [name for name in NAMES if not re.search(works_on_vector, bodies[name])]
    starts = ("split", "looped") if target == "spirv" else "split"
    assert split == [name for name in NAMES if name.startswith(starts)]
