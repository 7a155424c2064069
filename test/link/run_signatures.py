"""Runs a module of many_calls.cl on the first device, and prints each work-item's results."""

import sys
from pathlib import Path

import numpy as np
import pyopencl as cl

ITEMS, GROUP, RESULTS = 128, 64, 13

module = Path(sys.argv[1])
context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
if module.suffix == ".spv":
    program = cl.Program(context, module.read_bytes()).build()
else:
    program = cl.Program(context, context.devices, [module.read_bytes()])
    program.build("-x spir -spir-std=1.2")

out = np.zeros((ITEMS, RESULTS, 4), np.uint64)
inputs = np.random.default_rng(1).integers(2**32, size=(ITEMS, 8), dtype=np.uint32)
flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
buffers = [cl.Buffer(context, flags, hostbuf=array) for array in (out, inputs)]
queue = cl.CommandQueue(context)
generator = np.array([7, 2**32 - 40, 3], np.uint64).tobytes()
cl.Kernel(program, "signatures")(queue, (ITEMS,), (GROUP,), *buffers, generator)
cl.enqueue_copy(queue, out, buffers[0])

results = out[:, :, :3]
assert np.count_nonzero(results, axis=(0, 2)).min() > ITEMS, "a result was not written"
for item, result in np.ndindex(ITEMS, RESULTS):
    print(item, result, *map(hex, results[item, result]))
