"""The kernel headers on a device: in C++ for OpenCL, and under the runtime's own compiler."""

import subprocess
from pathlib import Path

import numpy as np
import pyopencl as cl
import pytest
from device import BUILD, launch, queue, ulongs
from reference import Philox, join, philox_block, threefry_block

HEADERS = """
#include <clx/clx.h>
#include <clx/compat/curand.h>
#include <clx/compat/jax.h>
#include <clx/compat/tf.h>
#include <clx/compat/xla.h>
"""

# Needs no library. PoCL has a macro named sign, and claims generic pointers that it lacks.
MEMBERS = """
kernel void members(global int4 *out, clx_divisor_int d) {
  *out = (int4)(d.value, d.multiplier, d.sign, d.shift);
}
"""

CALLS = """
struct Particle {
  Particle(ulong seed) { stream = clx_make_stream(seed, 3, 5); }
  uint next() { return clx_random_uint(&stream); }
  clx_stream stream;
};

template <typename T> auto wrap(T x) { return clx_floormod(x, 10); }

kernel void calls(global long *out, int n, clx_philox g) {
  const auto d = clx_make_divisor_int(n + 10);
  int rem;
  *out++ = clx_divmod(n, d, &rem);
  *out++ = rem;
  static_assert(__is_same(decltype(clx_divisible(n, d)), int));
  *out++ = clx_divisible(n - 2, d);
  *out++ = clx_divisible((int2)(n - 2), d).y;
  *out++ = clx_div(1L << 40, d);

  *out++ = wrap(n);
  *out++ = 4 * wrap(n + 0.25f);
  *out++ = clx_remquo((float)n, 2, &rem);
  *out++ = rem;

  Particle particle(g.key);
  *out++ = particle.next();
  *out++ = particle.next();
  *out++ = clx_random_uint3(g, 1).z;

  const long dims[] = {2, -n};
  clx_curand_state state;
  clx_curand_init(g.key, 1, 2, &state);
  *out++ = clx_curand(&state);
  *out++ = clx_xla_random_uint(g, clx_make_xla_shape(dims, 2), 13);
  *out++ = clx_jax_random_uint(clx_make_jax_key(0), 0);
  *out++ = clx_tf_seed(1, 2).key;
}
"""


@pytest.mark.parametrize("version", ["CLC++1.0", "CLC++2021"])
def test_cpp_for_opencl(tmp_path: Path, version: str) -> None:
    device = queue().device
    if "cl_khr_spir" not in device.extensions.split():
        pytest.skip("the device does not load bitcode")
    source, linked = tmp_path / "kernel.cl", tmp_path / "kernel.bc"
    source.write_text(HEADERS + CALLS)
    link = [str(BUILD / "bin/clx-link"), "--target", "generic", "-Werror", f"-cl-std={version}"]
    subprocess.run([*link, source, "-o", linked], check=True)
    program = cl.Program(queue().context, [device], [linked.read_bytes()]).build(
        "-x spir -spir-std=1.2"
    )

    g, stream = Philox(9), Philox(9, 3 << 64)
    jax = threefry_block(0, 0)
    expected = [-2, -1, 1, -1, 2**40 // 3]
    expected += [3, 13, 1, -4]
    expected += [stream.word(5), stream.word(6), g.word(3)]
    expected += [Philox(9, 1 << 64).word(2), g.word(13), jax[0] ^ jax[1]]
    expected += [join(philox_block(0x02461E293EC8F720, 1 + (2 << 64))[:2])]

    out = np.zeros(len(expected), np.uint64)
    launch(program.calls, 1, out, np.int32(-7), ulongs(*g.fields()))
    assert out.tolist() == [value % 2**64 for value in expected]


def takes(option: str) -> bool:
    try:
        cl.Program(queue().context, "kernel void plain() {}").build(option)
    except cl.Error:
        return False
    return True


@pytest.mark.parametrize("option", ["", "-cl-std=CL2.0"])
def test_runtime_compiles_the_headers(option: str) -> None:
    context = queue().context
    try:
        program = cl.Program(context, HEADERS + MEMBERS).build([option, "-I", f"{BUILD}/include"])
    except cl.Error:
        if not takes(option):
            pytest.skip(f"the runtime does not take {option}")
        raise
    fields, out = np.array([-7, 5, -1, 2], np.int32), np.zeros(4, np.int32)
    launch(program.members, 1, out, fields.tobytes())
    assert (out == fields).all()
