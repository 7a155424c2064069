#!/usr/bin/env python3
"""Draws the speed-ups in a `clx-bench --json` report as an SVG chart, one dot for each row."""

import argparse
import json
import math
from html import escape
from pathlib import Path

# The groups of rows that have a peer from another library.
GROUPS = {
    "remquo/pocl": "remquo, against PoCL",
    "remainder/pocl": "remainder, against PoCL",
    "fmod/pocl": "fmod, against PoCL",
    "remainder/sleef": "remainder, against SLEEF",
    "fmod/sleef": "fmod, against SLEEF",
    "div/operator": "clx_div, against /",
    "div/libdivide": "clx_div, against libdivide",
    "philox/random123": "Philox fills, against Random123",
    "threefry/random123": "Threefry fills, against Random123",
    "philox/normal": "Philox normals, against Random123",
    "stream/random123": "stream loops, against Random123",
}
LEFT, WIDTH, TOP, LINE = 240, 780, 44, 26
LEAST, OCTAVES = 0.25, 7


def x_of(ratio: float) -> float:
    return LEFT + (WIDTH - LEFT - 20) * math.log2(ratio / LEAST) / OCTAVES


def text(x: float, y: float, anchor: str, words: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'


def draw(lines: dict[str, dict[str, float]], device: str) -> str:
    """Each line has a title, and the ratio of each of its rows."""
    bottom = TOP + LINE * len(lines)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 28}"'
        ' font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(WIDTH / 2, 22, "middle", f"Times as fast as the peer, on one core of {device}"),
    ]
    for tick in (LEAST * 2**octave for octave in range(OCTAVES + 1)):
        colour = "black" if tick == 1 else "#ddd"
        parts.append(f'<path d="M{x_of(tick):.0f} {TOP}V{bottom}" stroke="{colour}"/>')
        parts.append(text(x_of(tick), bottom + 18, "middle", f"{tick:g}x"))
    for line, (title, ratios) in enumerate(lines.items()):
        y = TOP + LINE * (line + 0.5)
        parts.append(text(LEFT - 12, y + 4, "end", title))
        parts.extend(
            f'<circle cx="{x_of(ratio):.0f}" cy="{y:.0f}" r="5" fill="#1f5fa8" opacity="0.6">'
            f"<title>{escape(name)}: {ratio:.2f}x</title></circle>"
            for name, ratio in ratios.items()
        )
    return "\n".join([*parts, "</svg>", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    parser.add_argument("chart", type=Path)
    paths = parser.parse_args()
    try:
        report = json.loads(paths.report.read_bytes())
        ratios = {row["name"]: row["ratio"] for row in report["rows"]}
        lines = {
            title: {name: ratio for name, ratio in ratios.items() if name.startswith(f"{group}/")}
            for group, title in GROUPS.items()
        }
        paths.chart.write_text(draw(lines, report["device"]), encoding="utf-8")
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"cannot chart {paths.report}: {error!r}")


if __name__ == "__main__":
    main()
