"""The generators of Salmon et al., "Parallel Random Numbers: As Easy as 1, 2, 3" (SC 2011), and the
formulas of docs/random.md, in Python's own integers and floats."""

import math
from dataclasses import dataclass

# By word size: the two multipliers, and the steps of the two key words.
PHILOX = {
    32: (0xD2511F53, 0xCD9E8D57, 0x9E3779B9, 0xBB67AE85),
    64: (0xD2E7470EE14C6C93, 0xCA5A826395121157, 0x9E3779B97F4A7C15, 0xBB67AE8584CAA73B),
}

# Where an index, a seed or a counter carries into another word or changes sign.
EDGES = [0, 1, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**63, 2**64 - 1]


def split(number: int, count: int, bits: int = 32) -> list[int]:
    return [(number >> bits * i) % 2**bits for i in range(count)]


def join(words: list[int]) -> int:
    return sum(word << 32 * i for i, word in enumerate(words))


def philox_block(key: int, counter: int, bits: int = 32) -> list[int]:
    m0, m1, step0, step1 = PHILOX[bits]
    k0, k1 = split(key, 2, bits)
    a, b, c, d = split(counter, 4, bits)
    for r in range(10):
        (low0, high0), (low1, high1) = split(m0 * a, 2, bits), split(m1 * c, 2, bits)
        a, c = high1 ^ b ^ (k0 + r * step0) % 2**bits, high0 ^ d ^ (k1 + r * step1) % 2**bits
        b, d = low1, low0
    return [a, b, c, d]


def philox_counter_for(key: int, block: list[int]) -> int:
    """Decrypts a block, so that a draw can meet words that chance would never bring."""
    m0, m1, step0, step1 = PHILOX[32]
    k0, k1 = split(key, 2)
    for r in reversed(range(10)):
        a, c = block[3] * pow(m0, -1, 2**32) % 2**32, block[1] * pow(m1, -1, 2**32) % 2**32
        b = block[0] ^ m1 * c >> 32 ^ (k0 + r * step0) % 2**32
        d = block[2] ^ m0 * a >> 32 ^ (k1 + r * step1) % 2**32
        block = [a, b, c, d]
    return join(block)


def threefry_block(key: int, counter: int) -> list[int]:
    keys = split(key, 2)
    keys.append(0x1BD11BDA ^ keys[0] ^ keys[1])
    a, b = split(counter, 2)
    for injection in range(6):
        a = (a + keys[injection % 3]) % 2**32
        b = (b + keys[(injection + 1) % 3] + injection) % 2**32
        for rotation in [(13, 15, 26, 6), (17, 29, 16, 24)][injection % 2] if injection < 5 else ():
            a = (a + b) % 2**32
            b = (b << rotation | b >> 32 - rotation) % 2**32 ^ a
    return [a, b]


@dataclass
class Philox:
    key: int
    counter: int = 0

    def fields(self) -> list[int]:
        return [self.key, *split(self.counter, 2, 64)]

    def word(self, e: int) -> int:
        return philox_block(self.key, self.counter + e // 4)[e % 4]

    def uniform(self, e: int) -> float:
        return (self.word(e) >> 8) / 2**24

    def normal(self, e: int) -> float:
        radius = math.sqrt(-2 * math.log((self.word(e & ~1) + 0.5) / 2**32))
        angle = math.tau * (self.word(e | 1) + 0.5) / 2**32
        return radius * (math.cos(angle) if e % 2 else math.sin(angle))


# The manual's 4 ulp, as a relative error.
NORMAL_ERROR = 4 * 2.0**-23
