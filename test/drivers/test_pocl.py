"""The private PoCL of examples/pocl/build.sh, made once from an installation of this build."""

import json
import math
import os
import pickle
import platform
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
import pytest

HERE = Path(__file__).parent
WIDTHS = 1, 2, 3, 4, 8, 16

# Merging takes two seconds a library. So where PoCL's choice is known, there are only that one and
# the oldest, which passes vectors in another way and has no FMA.
LIBRARIES = sorted(Path("/usr/share/pocl").glob("kernel-*.bc"))
FEATURES = Path("/proc/cpuinfo").read_text().split()
if "avx2" in FEATURES:
    endings = "-sse2", "-avx512" if "avx512f" in FEATURES else "-avx2"
    LIBRARIES = [path for path in LIBRARIES if path.stem.endswith(endings)]

# libclx's NaN has every bit of its payload set, and PoCL's has one.
OUR_NAN = 0x7FFFFFFF
POCL_NAN = 0x7FC00000

Environment = dict[str, str]
Arrays = list[np.ndarray]


def run(*command: str | Path, **settings: Any) -> Any:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **settings).stdout


@pytest.fixture(scope="module")
def root(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The installed PoCL, with only LIBRARIES."""
    root = tmp_path_factory.mktemp("root")
    (root / "share/pocl").mkdir(parents=True)
    for path in Path("/usr/lib"), Path("/usr/share/pocl/include"), *LIBRARIES:
        (root / path.relative_to("/usr")).symlink_to(path)
    return root


@pytest.fixture(scope="module")
def top(tmp_path_factory: pytest.TempPathFactory, root: Path) -> Path:
    """Has `prefix`, and the PoCL in a folder with an awkward name."""
    top = tmp_path_factory.mktemp("top")
    build, config = os.environ["CLX_BUILD"], os.environ["CLX_CONFIG"]
    run("cmake", "--install", build, "--config", config, "--prefix", top / "the prefix")
    (top / "home").mkdir()
    script = Path(os.environ["CLX_SOURCE"], "examples/pocl/build.sh")
    places = {"HOME": str(top / "home"), "TMPDIR": str(top / "home")}
    command = script, "--pocl", root, "the prefix", "it's/a $pocl"
    said = run(*command, cwd=top, env=os.environ | places, stderr=subprocess.STDOUT)
    assert re.fullmatch(rb"Use it with OCL_ICD_VENDORS=/.*/vendors\n", said)
    assert {path.name for path in top.iterdir()} == {"the prefix", "home", "it's"}
    assert not any((top / "home").iterdir())
    return top


@pytest.fixture(scope="module")
def folder(top: Path) -> Path:
    return top / "it's/a $pocl"


@pytest.fixture(scope="module")
def stock(top: Path) -> Environment:
    """The environment of a program on the installed PoCL. Both PoCLs have this kernel cache."""
    return os.environ | {"POCL_CACHE_DIR": str(top / "cache"), "POCL_KERNEL_CACHE": "1"}


@pytest.fixture(scope="module")
def private(stock: Environment, folder: Path) -> Environment:
    return stock | {"OCL_ICD_VENDORS": str(folder / "vendors")}


def run_kernels(
    environment: Environment,
    code: str | bytes,
    options: str,
    size: int,
    launches: list[tuple[str, Arrays]],
) -> list[Arrays]:
    request = pickle.dumps((code, options, size, launches))
    command = sys.executable, HERE / "run_kernels.py"
    return pickle.loads(run(*command, input=request, env=environment, timeout=600))


def operands(real: type, first: float) -> Arrays:
    """Near and far pairs and a tie, all normal. `first` is the dividend of lane 0."""
    x = [first, -7.5, 1e30, 5, *np.geomspace(-0.1, -1e37, 12)]
    return [np.array(x, real), np.array([3, 3, -0.7, 2, *np.geomspace(9, 1e-9, 12)], real)]


def expected_rows(x: np.ndarray, y: np.ndarray) -> tuple[list[Fraction], list[Fraction], list[int]]:
    """Of fmod, of remainder and of quo."""
    exact = [(Fraction(a), Fraction(b)) for a, b in zip(x.tolist(), y.tolist(), strict=True)]
    return (
        [a - math.trunc(a / b) * b for a, b in exact],
        [a - round(a / b) * b for a, b in exact],
        [abs(round(a / b)) % 128 * (1 if a * b > 0 else -1) for a, b in exact],
    )


@pytest.mark.parametrize("way", ["source", "spir", "fast-math without FMA"])
def test_every_overload_is_ours(private: Environment, way: str) -> None:
    code, options = (HERE / "program.cl").read_text(), ""
    if way == "spir":
        code = run("clang-15", "--target=spir64", "-emit-llvm", "-c", "-o-", HERE / "program.cl")
        options = "-x spir -spir-std=1.2"
    elif way != "source":
        if platform.machine() != "x86_64":
            pytest.skip("only x86 has a library for processors without FMA")
        options = "-w -cl-std=CL3.0 -cl-fast-relaxed-math"
        private = private | {"POCL_KERNELLIB_NAME": "sse2"}

    launches = [
        (name, [np.zeros((6, 5, 16), real), np.zeros((6, 3, 16), np.int32), *operands(real, first)])
        for first in (1000.25, math.inf)
        for name, real in (("of_float", np.float32), ("of_double", np.float64))
    ]
    results = run_kernels(private, code, options, 1, launches)
    for out, quo, x, y in results[:2]:
        fmods, remainders, quotients = expected_rows(x, y)
        for rows, quo_rows, width in zip(out, quo, WIDTHS, strict=True):
            assert rows[:, :width].tolist() == [fmods[:width]] + 4 * [remainders[:width]]
            assert quo_rows[:, :width].tolist() == 3 * [quotients[:width]]
    for out, *_ in results[2:]:
        bits = out[:, :, 0].view(f"i{out.itemsize}")
        assert (bits == np.iinfo(bits.dtype).max).all()


def test_other_builtins_stay_and_a_shared_cache_keeps_the_two_apart(
    stock: Environment, private: Environment
) -> None:
    def results(environment: Environment) -> tuple[int, list[list[int]]]:
        x = np.linspace(0.25, 4, 16, dtype=np.float32)
        arrays = [np.zeros((11, 16), np.uint32), np.zeros(1, np.int32), x]
        code = (HERE / "others.cl").read_text()
        out, count, _ = run_kernels(environment, code, "", 16, [("others", arrays)])[0]
        assert count == 32
        assert np.allclose(out[1].view(np.float32), np.sin(x[::-1]))
        return out[0, 0] & OUR_NAN, out[1:].tolist()

    nans, others = zip(*map(results, (stock, private, stock)), strict=True)
    assert nans == (POCL_NAN, OUR_NAN, POCL_NAN)
    assert others[0] == others[1]


def test_the_harness_passes(top: Path, private: Environment) -> None:
    harness = top / "the prefix/bin/clx-conformance"
    said = run(harness, "--route", "driver", env=private, text=True)
    assert int(re.search(r"^(\d+) passed, 0 failed", said, re.M)[1]) > 200


def test_the_benchmark_compares_the_two(top: Path, folder: Path, stock: Environment) -> None:
    bench = Path(os.environ["CLX_BUILD"], "bin/clx-bench")
    if not bench.exists():
        pytest.skip("clx-bench is not built")
    command = bench, "--driver", folder / "vendors", "--filter", "*/remquo/float4/near"
    run(*command, "--json", top / "bench.json", env=stock)
    (row,) = json.loads((top / "bench.json").read_text())["rows"]
    assert row["agrees"]
    assert row["ratio"] > 3  # One driver on both sides would give 1, and ours gives over 10.
    assert (row["ours"]["label"], row["peer"]["label"]) == (str(folder / "vendors"), "PoCL remquo")


@pytest.mark.parametrize("installed", LIBRARIES, ids=lambda path: path.stem)
def test_each_library_keeps_its_symbols_and_calling_convention(
    folder: Path, installed: Path
) -> None:
    def symbols(library: Path) -> set[bytes]:
        return set(run("llvm-nm-15", "--defined-only", "--just-symbol-name", library).split())

    def fmods(library: Path) -> str:
        return run("llvm-extract-15", "--rfunc=^_Z8_cl_fmod", "-S", library, "-o", "-", text=True)

    def signatures(text: str) -> list[str]:
        text = re.sub(r" (dso_local|noundef|nocapture|readonly|%\w+)", "", text)
        return sorted(re.findall(r"^define (.*\))", text, re.M))

    merged = folder / "share/pocl" / installed.name
    assert symbols(installed) <= symbols(merged)
    before, after = fmods(installed), fmods(merged)
    assert signatures(before) == signatures(after)
    assert len(signatures(after)) == after.count("call void @libclx_fmod_") == 12
