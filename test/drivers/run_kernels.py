"""Runs the kernels of a program. A process can load only one PoCL, so each run is its own.

Standard input has a pickle of (source text or SPIR bytes, options, group size, launches), where a
launch is (kernel, arrays). Standard output gets one of the arrays as each launch left them.
"""

import pickle
import sys

import pyopencl as cl

code, options, size, launches = pickle.load(sys.stdin.buffer)
(platform,) = (each for each in cl.get_platforms() if each.name == "Portable Computing Language")
context = cl.Context(platform.get_devices()[:1])
queue = cl.CommandQueue(context)
parts = [code] if isinstance(code, str) else [context.devices, [code]]
program = cl.Program(context, *parts).build(options)
for name, arrays in launches:
    buffers = [cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=each) for each in arrays]
    cl.Kernel(program, name)(queue, (size,), (size,), *buffers)
    for array, buffer in zip(arrays, buffers, strict=True):
        cl.enqueue_copy(queue, array, buffer)
pickle.dump([arrays for _, arrays in launches], sys.stdout.buffer)
