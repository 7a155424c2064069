import math
import struct
from fractions import Fraction

import numpy as np
import pytest
from device import Lines, build, launch, ulongs
from manual import Page
from reference import NORMAL_ERROR, Philox

page = Page("README.md")
jitter = page.recipe("kernel void jitter")
normal = Lines(
    "ulong key, ulong e", "float x = clx_normal_float(clx_make_philox(key, 0, 0), e);", "float x"
)


def test_every_recipe_is_taken() -> None:
    assert page.untaken == []


def test_jitter() -> None:
    program = build(["clx.cl"], [jitter, normal])
    noise = Philox(42)
    normals = np.array(normal.run(program, [(42, e) for e in range(64)]), np.float32).ravel()
    assert normals == pytest.approx([noise.normal(e) for e in range(64)], rel=NORMAL_ERROR)

    # Some of the sums are ties and multiples of 360.
    starts = np.array([0, 180, -180, 540, 360, 46260, 1e10, -3.4e38] * 8, np.float32)
    starts[:32] -= normals[:32]
    angles, turns, rows = starts.copy(), np.zeros(64, np.int32), np.zeros(8, np.int32)
    columns = struct.pack("iII", 3, -(-(2**33) // 3), 33)
    launch(program.jitter, 8, angles, turns, rows, columns, ulongs(*noise.fields()))

    sums = (starts + normals).tolist()
    quotients = [round(Fraction(x) / 360) for x in sums]
    assert angles.tolist() == [math.remainder(x, 360) for x in sums]
    assert turns.tolist() == [math.copysign(abs(n) % 128, n) for n in quotients]
    assert rows.tolist() == [i // 3 for i in range(8)]
