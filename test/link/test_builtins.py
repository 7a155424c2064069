"""The first overload of each builtin links, or the error names it."""

import os
import re
import subprocess
from pathlib import Path

import pytest

LINK = Path(os.environ["CLX_BUILD"]) / "bin/clx-link"
TARGETS = {
    "spv": ["spirv"],
    "ptx": ["nvptx"],
    "hsaco": ["amdgcn", "--cpu", "gfx90a"],
}
# Names that must link. The rest may be refused.
ORDINARY = {"get_global_id", "barrier", "sin", "native_exp", "rotate", "atomic_add", "vload_half"}


def kernel_for(result: str, name: str, parameters: list[str]) -> str:
    """Operands come from the host, so that no call folds away."""
    arguments, values = [], []
    for i, parameter in enumerate(parameters):
        kind = re.sub(r"(?<=[ *])(?!\w+_t$)\w+$", "", parameter)
        if kind == "cl_mem_fence_flags ":
            values.append("CLK_GLOBAL_MEM_FENCE")
        elif re.search(r"__(global|local|constant)|image|sampler", kind):
            arguments.append(f"{kind} a{i}")
            values.append(f"a{i}")
        else:
            arguments.append(f"global ulong16 *a{i}")
            values.append(f"({kind})(ulong)a{i}->x" if "*" in kind else f"*(global {kind} *)a{i}")
    store = "" if result == "void" else f"*(global {result} *)out = "
    head = ", ".join(["global ulong16 *out", *arguments])
    return f"kernel void k_{name}({head}) {{ {store}{name}({', '.join(values)}); }}\n"


@pytest.fixture(scope="module")
def kernels() -> dict[str, str]:
    clang = [f"clang-{os.environ['CLX_LLVM']}", "-target", "spir64", "-cl-std=CL1.2", "-x", "cl"]
    options = ["-Xclang", "-cl-ext=-all", "-cl-no-stdinc", "-include", "opencl-c.h", "-E", "-P"]
    header = subprocess.check_output([*clang, *options, os.devnull], text=True)
    header = re.sub(r"__attribute__\(\(.*?\)\)", " ", header)
    found: dict[str, str] = {}
    for result, name, listed in re.findall(r"^\s*(\w+)\s+(\w+)\s*\(([^()]*)\);", header, re.M):
        # Vector forms are made of the scalar ones, and an event cannot come from memory.
        is_left_out = re.match(r"(convert_[a-z]+|v\w+_half)\d|intel|amd", name)
        if "event_t" not in listed and not is_left_out:
            parameters = [part.strip() for part in listed.split(",") if part not in ("", "void")]
            found.setdefault(name, kernel_for(result, name, parameters))
    assert found.keys() >= ORDINARY
    return found


@pytest.mark.parametrize("suffix", TARGETS)
def test_links_or_is_named(kernels: dict[str, str], suffix: str, tmp_path: Path) -> None:
    source, output = tmp_path / "k.cl", tmp_path / f"k.{suffix}"
    command = [LINK, "-w", "--target", *TARGETS[suffix], source, "-o", output]
    source.write_text("".join(kernels.values()))
    first = subprocess.run(command, check=False, capture_output=True, text=True)
    refused = kernels.keys() & re.findall(r"^  (\w+)", first.stderr, re.M)
    assert first.returncode == (2 if refused else 0), first.stderr
    assert not refused & ORDINARY
    if refused:
        source.write_text("".join(text for name, text in kernels.items() if name not in refused))
        subprocess.run(command, check=True)
    if suffix == "spv":
        subprocess.run(["spirv-val", output], check=True)
