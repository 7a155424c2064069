"""The harness runs the titled recipes on the frameworks' own values. Here they meet their edges."""

import ctypes
import functools
import itertools
import statistics
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from device import TYPES, Lines, build, handle, host_function, launch
from manual import Page, in_type
from reference import EDGES, Philox, join, philox_block, split, threefry_block

page = Page("docs/frameworks.md")
normals = page.recipe("kernel void normals")
set_shape = page.recipe("clx_make_xla_shape(dims, 3)")

ARGUMENTS = """
kernel void arguments(global ulong *out, clx_threefry g, clx_xla_shape s) {
  out[0] = g.counter;
  out[1] = s.count;
}
"""


def swapped(number: int) -> int:
    """JAX puts the high word of a key or a counter first."""
    return join(split(number, 2)[::-1])


def jax_word(seed: int, e: int) -> int:
    a, b = threefry_block(swapped(seed), swapped(e))
    return a ^ b


def jax_fraction(real: str, seed: int, e: int) -> float:
    if real == "float":
        return (jax_word(seed, e) >> 9) / 2**23
    return (join(threefry_block(swapped(seed), swapped(e))[::-1]) >> 12) / 2**52


def jax_narrow(type: Any, seed: int, n: int, e: int) -> int:
    """Not partitionable: the halves of a count are encrypted together, and cut into elements."""
    count = -(-n * np.dtype(type).itemsize // 4)
    counters = np.array([*range(count), *[0] * (count % 2)]).reshape(2, -1).T.tolist()
    blocks = [threefry_block(swapped(seed), join(counter)) for counter in counters]
    return int(np.array(blocks, "<u4").T.ravel().view(type)[e])


def xla_fraction(real: str, key: int, e: int) -> float:
    g = Philox(key)
    if real == "float":
        return (g.word(e) >> 9) / 2**23
    return (join([g.word(2 * e), g.word(2 * e + 1)]) >> 12) / 2**52


def unfused(real: str, u: float, low: float, high: float) -> float:
    fraction, start, end = map(TYPES[real], (u, low, high))
    return float(fraction * (end - start) + start)


def tf_generator(seed0: int, seed1: int) -> tuple[int, ...]:
    """TensorFlow's GenerateKey, which encrypts the seeds under a fixed key."""
    block = philox_block(0x02461E293EC8F720, seed0 % 2**64 + (seed1 % 2**64 << 64))
    return join(block[:2]), 0, join(block[2:])


def curand_word(seed: int, offset: int, e: int) -> int:
    """65,536 threads, each with its own subsequence, take turns to write a block."""
    turn, thread = divmod((offset + e) // 4, 65536)
    return philox_block(seed, turn + (thread << 64))[(offset + e) % 4]


# What stands before a recipe, to make its generator or key from the inputs.
XLA = """clx_philox g = clx_make_philox(key, 0, 0);
const long dims[] = {LONG_MAX};
clx_xla_shape s = clx_make_xla_shape(dims, 1);
"""
SHAPE = "clx_xla_shape s = clx_make_xla_shape(&n, 1);\n"
TF = "clx_philox g = clx_make_philox(key, -1, 0);\n"
JAX = "clx_jax_key k = clx_make_jax_key(key);\n"

GENERATOR = "ulong g.key, ulong g.counter_low, ulong g.counter_high"

INDICES = [0, 1, 2, 3, 4, 2**32 - 1, 2**32, 2**34 + 1, 2**63 - 2]
ELEMENTS = list(itertools.product(EDGES, INDICES))
SEEDS = list(itertools.product([0, 1, -1, 2**31 - 1, -(2**31)], repeat=2))
BOUNDS = [(0, 1), (-0.3, 0.7), (0.1, 10), (5, 5), (3, -4), (-1e30, 1e30), (1e7, 1e7 + 1)]
BOUNDED = [(*element, *bounds) for element in ELEMENTS for bounds in BOUNDS]
SHORT_ARRAYS = [(key, n, e) for key in (0, 2**64 - 2) for n in range(1, 19) for e in range(n)]

# For each recipe: its kernel, rows of inputs, and what gives the outputs of a row.
cases: dict[str, tuple[Lines, list[Any], Callable[..., Any]]] = {}


def case(
    title: str,
    inputs: str,
    before: str,
    outputs: str,
    rows: list[Any],
    expected: Callable[..., Any],
    real: str = "float",
) -> None:
    code = before + in_type(real, page.recipe(f"// {title}\n"))
    cases[f"{title}, {real}"] = (
        Lines(in_type(real, inputs), code, in_type(real, outputs)),
        rows,
        expected,
    )


def narrow_cases(bits: int, type: str) -> None:
    case(
        f"XLA: {bits} bits",
        "ulong key, ulong e",
        XLA,
        "uint x",
        ELEMENTS,
        lambda key, e: Philox(key).word(e) % 2**bits,
    )
    case(
        f"JAX: {bits} bits",
        "ulong key, ulong e",
        JAX,
        "uint x",
        ELEMENTS,
        lambda key, e: jax_word(key, e) % 2**bits,
    )
    case(
        f"JAX: {bits} bits, not partitionable",
        "ulong key, ulong n, ulong e",
        JAX,
        "uint x",
        SHORT_ARRAYS,
        functools.partial(jax_narrow, TYPES[type]),
    )


def floating_cases(real: str) -> None:
    def xla(key: int, e: int, low: float, high: float) -> float:
        return unfused(real, xla_fraction(real, key, e), low, high)

    def jax(key: int, e: int, low: float, high: float) -> float:
        return max(float(TYPES[real](low)), unfused(real, jax_fraction(real, key, e), low, high))

    def bernoulli(key: int, e: int, p: float) -> bool:
        return jax_fraction(real, key, e) < p

    inputs = "ulong key, ulong e, float low, float high"
    case("XLA: uniform without FMA", inputs, XLA, "float x", BOUNDED, xla, real)
    case("JAX: uniform without FMA", inputs, JAX, "float x", BOUNDED, jax, real)

    # The chances include the uniform itself, and the next number above it.
    chances = []
    for key, e in ELEMENTS:
        u = TYPES[real](jax_fraction(real, key, e))
        chances += [(key, e, float(p)) for p in (0, 1, u, np.nextafter(u, TYPES[real](1)))]
    case("JAX: bernoulli", "ulong key, ulong e, float p", JAX, "int x", chances, bernoulli, real)


def generator_cases() -> None:
    case(
        "XLA: Philox with a two-word state",
        "ulong key, ulong counter, long n, uint element_bits",
        SHAPE,
        f"{GENERATOR}, ulong new_counter",
        list(itertools.product(EDGES, EDGES, [0, 1, 4, 5, 2**63 - 1], [8, 32, 64])),
        lambda key, counter, n, bits: (
            key,
            counter,
            key,
            (counter - (-n * max(bits, 32) // 128)) % 2**64,
        ),
    )
    jit, seeds = "TensorFlow: jit_compile=True, alg=", "int seed0, int seed1"
    case(
        f'{jit}"auto_select"',
        seeds,
        "",
        GENERATOR,
        SEEDS,
        lambda a, b: tf_generator(a % 2**32, b % 2**32),
    )
    case(f'{jit}"philox"', seeds, "", GENERATOR, SEEDS, tf_generator)
    case(
        f'{jit}"threefry"',
        seeds,
        "",
        "ulong g.key, ulong g.counter",
        SEEDS,
        lambda a, b: (join([a % 2**32, b % 2**32]), 0),
    )
    case(
        "JAX: a seed with jax_enable_x64=False",
        "long seed",
        "",
        "uint k.k0, uint k.k1",
        [(seed - 2**63,) for seed in EDGES] + [(-1,), (2**32,)],
        lambda seed: (0, seed % 2**32),
    )


def word_cases() -> None:
    def tf_words(count: int, key: int, e: int) -> int:
        return join([Philox(key, 2**64 - 1).word(count * e + i) for i in range(count)])

    def torch(seed: int, subsequence: int, offset: int, e: int) -> int:
        return Philox(seed, offset + (subsequence << 64)).word(e)

    pairs = list(itertools.product(EDGES, EDGES))
    offsets = [(7, offset, e) for offset in [*EDGES, 3, 4 * 65536 - 1] for e in INDICES]
    engines = [(7, *pair, e) for pair in pairs for e in INDICES]
    case(
        "TensorFlow: all 32 bits",
        "ulong key, ulong e",
        TF,
        "uint x",
        pairs,
        functools.partial(tf_words, 1),
    )
    case(
        "TensorFlow: all 64 bits",
        "ulong key, ulong e",
        TF,
        "ulong x",
        pairs,
        functools.partial(tf_words, 2),
    )
    case(
        "cuRAND: curandGenerate",
        "ulong seed, ulong offset, ulong e",
        "",
        "uint x",
        offsets,
        curand_word,
    )
    case(
        "PyTorch: at::Philox4_32",
        "ulong seed, ulong subsequence, ulong offset, ulong e",
        "",
        "uint x",
        engines,
        torch,
    )
    case(
        "C++26: std::philox4x32",
        "ulong seed, ulong e",
        "",
        "uint x",
        pairs,
        lambda seed, e: Philox(seed % 2**32).word(e),
    )
    case(
        "C++26: std::philox4x64",
        "ulong seed, ulong e",
        "",
        "ulong x",
        pairs,
        lambda seed, e: philox_block(seed, e // 4, 64)[e % 4],
    )


narrow_cases(8, "uchar")
narrow_cases(16, "ushort")
floating_cases("float")
floating_cases("double")
generator_cases()
word_cases()


@functools.cache
def program() -> Any:
    forms = ["random.cl", "compat/xla.cl", "compat/tf.cl", "compat/jax.cl"]
    return build(forms, [normals, ARGUMENTS, *(lines for lines, _, _ in cases.values())])


def test_every_recipe_is_taken() -> None:
    assert page.untaken == []


@pytest.mark.parametrize("title", cases)
def test_recipe(title: str) -> None:
    lines, rows, expected = cases[title]
    for row, outputs in zip(rows, lines.run(program(), rows), strict=True):
        assert (outputs if len(outputs) > 1 else outputs[0]) == expected(*row), row


# The first uniform of each seed is that of JAX 0.10.2.
@pytest.mark.parametrize(("seed", "first"), [(0, 0.947667), (-1, 0.51844406), (2**32, 0.947667)])
def test_normals_cut_the_seed(seed: int, first: float) -> None:
    uniforms = [jax_fraction("float", seed % 2**32, e) for e in range(16)]
    assert uniforms[0] == np.float32(first)
    out = np.zeros(16, np.float32)
    launch(program().normals, 4, out, np.int64(seed))
    # JAX's error is up to 92 ulp.
    expected = [statistics.NormalDist().inv_cdf(u + 2**-25) for u in uniforms]
    assert out == pytest.approx(expected, rel=92 * 2**-23)


def test_shape_from_the_host(tmp_path: Path) -> None:
    frame = """#include <CL/cl.h>
    int run(cl_kernel kernel, uint64_t *counter) {
      clx_threefry g = clx_make_threefry(1, *counter);
      @
      *counter = g.counter;
      return 0;
    }"""
    run = host_function(tmp_path, "c99", set_shape, frame)
    kernel, count = program().arguments, 255 * 256 * 33
    for start in (0, 2**64 - 1):
        counter, out = ctypes.c_uint64(start), np.zeros(2, np.uint64)
        assert run(handle(kernel), ctypes.byref(counter)) == 0
        launch(kernel, 1, out, None, None)
        assert out.tolist() == [start, count]
        assert counter.value == (start + count // 2) % 2**64
