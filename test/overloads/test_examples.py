"""Single calls with known answers, and the forms of argument that a macro could mishandle."""

import device
import numpy as np
import pytest
from compiler import SETTINGS, disagreements

# `i / 8` is a zero that the compiler cannot see. A value of None does not fit the result's type.
EXAMPLES = [
    ("double y = 0.1 + i / 8", "clx_fmod((float4)1e6f, y).w", np.float32(1e6 % 0.1), "silent"),
    ("", "clx_fmod((float4)1e6f, 0.1).w", np.float32(1e6 % 0.1), "silent"),
    ("float y = 70000 + i / 8", "clx_floormod((half2)(half)-1, y).y", None, "warns"),
    ("int d = 300 + i / 8", "clx_floormod((uchar4)200, d).w", 200, "warns"),
    ("long d = (1L << 32) + i / 8", "clx_floordiv((int4)-1, d).w", -1, "silent"),
    ("uint d = 5 + i / 8", "clx_floormod((int4)-7, d).w", 3, "warns"),
    ("uint d = 5 + i / 8", "clx_floormod(-7, d)", 4, "warns"),
    ("uint n = 3000000000 + i / 8", "clx_div(n, clx_make_divisor_int(7))", 428571428, "warns"),
    ("const uint n = 3000000000", "clx_div(n, clx_make_divisor_int(7))", 428571428, "silent"),
    ("char n = i / 8 - 7", "clx_div(n, clx_make_divisor_uchar(2))", None, "warns"),
    ("size_t d = (1UL << 32) + 2 + i", "clx_div(10u, clx_make_divisor_uint(d))", None, "warns"),
    ("uint n = 4000000000 + i / 8", "clx_mod(n, clx_make_index_divisor(7))", 3, "warns"),
    ("", "clx_fmod(1234567891, 1000.0f)", 936, "warns"),
    ("const uint n = 100", "clx_div(n, clx_make_divisor_int(-7))", 0, "silent"),
    ("uint n = 100 + i / 8", "clx_div(n, clx_make_divisor_int(-7))", -14, "warns"),
    # A call may follow a cast, and one macro may stand for all its arguments.
    ("", "((float4)clx_fmod(7.0f, 4.0f)).y", 3, "silent"),
    ("", "((int4)clx_uniform_int(clx_make_philox(1, 2, 3), 0, 5, 6)).y", 5, "silent"),
    ("int q", "clx_remquo(SEVEN_AND_FOUR, &q)", -1, "silent"),
    ("int q", "clx_remquo(AND_QUO(SEVEN_AND_FOUR))", -1, "silent"),
    # Each argument is evaluated once.
    ("int n = 7; clx_floordiv(n++, 4); clx_make_divisor_int(n++)", "n", 9, "silent"),
    ("float x = 7; int q; clx_remquo(x++, 2.0f, &q); clx_fmod(2.0f, x++)", "x", 9, "silent"),
    ("int n = 0; clx_uniform_int(clx_make_philox(1, 2, 3), 0, 0, ++n)", "n", 1, "silent"),
    # Braces hold commas, and a name in parentheses is no macro.
    ("", "clx_uniform_uint((clx_philox){0, 0, 0}, 0, 5, 6)", 5, "silent"),
    ("", "clx_floormod((int2){7, 9}, (int2){4, 5}).y", 4, "silent"),
    ("int2 q", "clx_remquo((float2){7, 9}, (float2){4, 4}, &q).y", 1, "silent"),
    ("", "(clx_floormod)(-1, 5)", 4, "silent"),
]


def nested(depth):
    """A copy of each argument at each level would never compile."""
    text = "(int)i / 8 + 5"
    for level in range(depth):
        text = f"clx_floormod({text}, 100)" if level % 2 else f"clx_floordiv({text}, 1)"
    return text


EXAMPLES.append(("", nested(12), 5, "silent"))


@pytest.mark.parametrize("setting", SETTINGS)
def test_verdicts(setting):
    expected = {
        f"size_t i = ANY(size_t); {start}; (void)({call})": verdict
        for start, call, _, verdict in EXAMPLES
        if not SETTINGS[setting][2] or "0.1" not in call
    }
    assert disagreements(setting, expected) == []


def test_values(tmp_path):
    rows = [row for row in EXAMPLES if row[2] is not None]
    results = device.run(tmp_path, [f"{row[0]}; __auto_type r = {row[1]}; PUT(r)" for row in rows])
    assert [set(values) for _, values in results] == [{row[2]} for row in rows]
