"""Arranging a kernel for lanes leaves its meaning alone. The device's own build of it is the judge.

CLX_ROUTES names the routes that the device takes, if they are not those of PoCL 3.1.
"""

import os
import re
import subprocess
from itertools import product
from pathlib import Path

import numpy as np
import pyopencl as cl
import pytest

BUILD = Path(os.environ["CLX_BUILD"])
FILE = Path(__file__).with_name("lanes.cl")
NAMES = re.findall(r"^KERNEL\((\w+)\)", FILE.read_text(), re.M)
OPTIONS = {
    "bitcode": ["--target", "generic"],
    "spirv": ["--target", "spirv"],
    "spirv-on-cpu": ["--target", "spirv", "--on-cpu"],
}
ROUTES = os.environ.get("CLX_ROUTES", "bitcode spirv-on-cpu").split()


@pytest.fixture(scope="module")
def context():
    for platform in cl.get_platforms():
        for device in platform.get_devices():
            if "CLX_ROUTES" in os.environ or "cl_khr_spir" in device.extensions.split():
                return cl.Context([device])
    pytest.skip("no OpenCL device loads SPIR bitcode")


@pytest.fixture(scope="module")
def queue(context):
    return cl.CommandQueue(context)


def outputs(queue, program):
    """In odd groups from an odd offset, and in whole vectors of work-items. The counter's
    high word sets the turns of the loops."""
    results = {}
    inputs = np.random.default_rng(1).integers(2**32, size=2048, dtype=np.uint32)
    flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
    for name in NAMES:
        for (size, group, offset), turns in product([(185, 37, 1001), (128, 64, 0)], range(8)):
            generator = np.array([7, 2**32 - 40, turns], np.uint64).tobytes()
            out = np.zeros(2048, np.uint32)
            buffers = [cl.Buffer(queue.context, flags, hostbuf=array) for array in (out, inputs)]
            kernel = cl.Kernel(program, name)
            kernel(queue, (size,), (group,), *buffers, generator, global_offset=(offset,))
            cl.enqueue_copy(queue, out, buffers[0])
            assert np.count_nonzero(out) > 50
            results[name, size, turns] = out.tolist()
    return results


@pytest.fixture(scope="module")
def expected(queue):
    forms = [BUILD / "share/clx" / form for form in ("clx.cl", "compat/curand.cl")]
    text = "".join(form.read_text() for form in forms) + re.sub("#include.*", "", FILE.read_text())
    return outputs(queue, cl.Program(queue.context, text).build("-DJUDGE"))


@pytest.fixture(scope="module", params=ROUTES)
def linked(request, tmp_path_factory):
    module = tmp_path_factory.mktemp("lanes") / ("k.spv" if request.param == "spirv" else "k.bc")
    subprocess.run(
        [BUILD / "bin/clx-link", *OPTIONS[request.param], FILE, "-o", module], check=True
    )
    return request.param, module


def test_values(queue, expected, linked):
    route, module = linked
    if route == "spirv":
        subprocess.run(["spirv-val", module], check=True)
        program = cl.Program(queue.context, module.read_bytes()).build()
    else:
        program = cl.Program(queue.context, [queue.device], [module.read_bytes()])
        program.build("-x spir -spir-std=1.2")
    found = outputs(queue, program)
    assert [key for key in expected if found[key] != expected[key]] == []


def named(*starts):
    return [name for name in NAMES if name.startswith(starts)]


def test_which_kernels_change(linked):
    route, module = linked
    command = [f"llvm-dis-{os.environ['CLX_LLVM']}", module, "-o", "-"]
    text = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    bodies = dict(re.findall(r"^define [^@]*@(\w+)\(.*?\n(.*?)^}", text, re.M | re.S))

    def having(pattern):
        return [name for name in NAMES if re.search(pattern, bodies[name])]

    # What a vector is made for: arithmetic, a choice or a call. Only memory may keep its type.
    whole = having(r"= (?:tail )?(?:add|mul|xor|select|call)[^\n(]* <\d+ x ")
    assert whole == (named("whole", "spirv") if route == "bitcode" else named("whole"))
    assert having(r"barrierj\(i32 0\)") == named("stepped")
    if route != "bitcode":
        counts_by_twos = r"(?s)(%\w+) = phi i64 \[ 0, %\w+ \], \[ (%\w+),.*\2 = add i64 \1, 2\n"
        assert having(counts_by_twos) == named("whole_divisor_loop")
