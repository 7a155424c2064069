"""OpenCL C's scalar types, with exact arithmetic."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np


@dataclass(frozen=True)
class Scalar:
    name: str
    dtype: type

    def __str__(self):
        return self.name

    @property
    def floating(self):
        return issubclass(self.dtype, np.floating)

    @property
    def size(self):
        return np.dtype(self.dtype).itemsize

    @property
    def edges(self):
        """Small values, and large ones that no narrower type holds."""
        if self.floating:
            info = np.finfo(self.dtype)
            values = [-7, -1, 0.1, 3, 1000.3, info.smallest_subnormal * 3, info.max, -info.max / 3]
            return [Fraction(float(self.dtype(value))) for value in values]
        low, high = np.iinfo(self.dtype).min, np.iinfo(self.dtype).max
        return [0, 1, 5, 100, high // 2 + 3, high, *([low, -7] if low else [2, high - 6])]

    def convert(self, value):
        """As a cast does. None stands for an infinity."""
        if not self.floating:
            low = np.iinfo(self.dtype).min
            return (math.trunc(value) - low) % 256**self.size + low
        info, value = np.finfo(self.dtype), Fraction(value)
        exponent = abs(value.numerator).bit_length() - value.denominator.bit_length()
        exponent -= abs(value) < Fraction(2) ** exponent
        unit = Fraction(2) ** (max(exponent, info.minexp) - info.nmant)
        rounded = round(value / unit) * unit
        return rounded if abs(rounded) <= Fraction(float(info.max)) else None

    def holds(self, value):
        return self.convert(value) == value

    def literal(self, value):
        if not self.floating:
            return f"({self}){value % 2**64:#x}UL"
        return f"({self}){float(value).hex()}{'f' if self.size < 8 else ''}"


INTEGERS = [
    Scalar(sign + name, getattr(np, f"{sign}int{bits}"))
    for name, bits in (("char", 8), ("short", 16), ("int", 32), ("long", 64))
    for sign in ("", "u")
]
FLOATS = [Scalar("half", np.float16), Scalar("float", np.float32), Scalar("double", np.float64)]
SCALARS = INTEGERS + FLOATS
NAMED = {scalar.name: scalar for scalar in SCALARS}
WIDTHS = ["2", "3", "4", "8", "16"]


def common_type(a, b):
    """C's usual arithmetic conversions. SCALARS is in the order of their ranks."""
    return max(a, b, NAMED["int"], key=SCALARS.index)
