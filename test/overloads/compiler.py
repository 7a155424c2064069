"""What Clang says of each of many calls."""

import os
import re
import subprocess
from pathlib import Path

BUILD = Path(os.environ["CLX_BUILD"])
PARTS = ["clx", "compat/curand", "compat/jax", "compat/tf", "compat/xla"]
MACROS = "#define SEVEN_AND_FOUR 7.0f, 4.0f\n#define AND_QUO(operands) operands, &q\n"
HEADERS = MACROS + "".join(f"#include <clx/{part}.h>\n" for part in PARTS)
FORMS = MACROS + "".join(f'#include "{BUILD}/share/clx/{part}.cl"\n' for part in PARTS)

EXTENSIONS = {"half": "-cl_khr_fp16", "double": "-cl_khr_fp64,-__opencl_c_fp64"}

# The library, the language, and the types that the device lacks.
SETTINGS = {
    "headers": (HEADERS, "CL1.2", []),
    "source": (FORMS, "CL2.0", []),
    "cpp": (HEADERS, "CLC++2021", []),
    "no-double": (HEADERS, "CL1.2", ["double"]),
    "float-only": (HEADERS, "CL3.0", ["half", "double"]),
}


def verdicts(setting, statements):
    """For each statement "silent", "warns" or "refused"; None if the device lacks its types."""
    library, language, missing = SETTINGS[setting]
    kept = [not any(name in text for name in missing) for text in statements]
    lines = [f"{{ {text}; }}" if keep else "" for text, keep in zip(statements, kept, strict=True)]
    source = (
        f"{library}#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n"
        "global void *anything(void);\n#define ANY(T) (*(__typeof__(T) global *)anything())\n"
        'void table(void) {\n#line 1 "row"\n' + "\n".join(lines) + "\n}\n"
    )
    extensions = ",".join(["+all", *(EXTENSIONS[name] for name in missing)])
    log = subprocess.run(
        [f"clang-{os.environ['CLX_LLVM']}", "-x", "cl", "-target", "spir64", "-fsyntax-only", "-"]
        + [f"-cl-std={language}", f"-I{BUILD}/include", "-Xclang", f"-cl-ext={extensions}"]
        + ["-ferror-limit=0", "-fno-caret-diagnostics", "-fmacro-backtrace-limit=1"],
        input=source,
        text=True,
        capture_output=True,
    ).stderr
    result = ["silent" if keep else None for keep in kept]
    for place, level, text in re.findall(r"^(.*?):? ?(?:fatal )?(warning|error): (.*)", log, re.M):
        assert place.startswith("row:"), f"{place}: {text}"
        row = int(place.split(":")[1]) - 1
        causes = "lose|takes integers|changes value|out of range|implicit conversion from constant"
        assert re.search(causes, text), f"{statements[row]}: {text}"
        if result[row] != "refused":
            result[row] = "refused" if level == "error" else "warns"
    return result


def disagreements(setting, expected):
    """The statements that do not get their verdict."""
    found = zip(expected.items(), verdicts(setting, list(expected)), strict=True)
    return [f"{text}: {got}" for (text, wanted), got in found if got not in (None, wanted)]
