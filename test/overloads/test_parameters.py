"""A bound, divisor, seed or count of another type warns if, and only if, it may lose bits."""

import itertools

import device
import pytest
from compiler import SETTINGS, disagreements
from scalars import INTEGERS, NAMED, SCALARS, WIDTHS

PHILOX, THREEFRY, SHAPE = "ANY(clx_philox)", "ANY(clx_threefry)", "ANY(clx_xla_shape)"
JAX_KEY, STATE = "ANY(clx_jax_key)", "ANY(private clx_curand_state *)"
WIDE = ["int", "uint", "long", "ulong", "float", "double"]

# What comes before `first` in each family's draws, and the types of its raw words and uniforms.
FAMILIES = {
    "clx": ([PHILOX, THREEFRY], True, [*WIDE, "half"]),
    "clx_tf": ([PHILOX], False, WIDE),
    "clx_jax": ([JAX_KEY, "ANY(clx_jax_legacy)"], True, WIDE),
    "clx_xla": ([f"{PHILOX}, {SHAPE}", f"{THREEFRY}, {SHAPE}"], True, WIDE),
}


def parameters(widths):
    """Each call with {} for one argument, that parameter's type, and whether it is a count."""
    for (family, (sources, has_words, types)), width in itertools.product(FAMILIES.items(), widths):
        for source, name in itertools.product(sources, types):
            start = f"{family}_uniform_{name}{width}({source}, "
            yield start + "{}, 0, 1)", "ulong", True
            yield start + "0, {}, 1)", name, False
            yield start + "0, 0, {})", name, False
            if NAMED[name].floating:
                yield f"{family}_normal_{name}{width}({source}, {{}})", "ulong", True
            elif has_words and name.startswith("u"):
                yield f"{family}_random_{name}{width}({source}, {{}})", "ulong", True
    for name, width in itertools.product(FAMILIES["clx"][2], widths):
        yield f"clx_uniform_{name}{width}(ANY(private clx_stream *), {{}}, 1)", name, False
        yield f"clx_uniform_{name}{width}(ANY(private clx_stream *), 0, {{}})", name, False

    for scalar in INTEGERS:
        yield f"clx_make_divisor_{scalar}({{}})", scalar.name, False
    yield "clx_make_index_divisor({})", "int", False
    for call in ("clx_make_jax_key({})", "clx_tf_seed({}, 0)", "clx_tf_seed(0, {})"):
        yield call, "long", True
    for call in (
        f"clx_advance({PHILOX}, {{}})",
        f"clx_advance({THREEFRY}, {{}})",
        f"clx_jax_split({JAX_KEY}, {{}})",
        f"clx_make_jax_legacy({JAX_KEY}, {{}})",
        "clx_xla_scramble_key({})",
        f"clx_curand_init({{}}, 0, 0, {STATE})",
        f"clx_curand_init(0, {{}}, 0, {STATE})",
        f"clx_curand_init(0, 0, {{}}, {STATE})",
        f"clx_curand_skipahead({{}}, {STATE})",
        f"clx_curand_skipahead_sequence({{}}, {STATE})",
    ):
        yield call, "ulong", True
    for call in (
        f"clx_jax_fold_in({JAX_KEY}, {{}})",
        "clx_make_xla_shape(ANY(global long *), {})",
        f"clx_xla_advance({PHILOX}, {SHAPE}, {{}})",
        f"clx_xla_advance_normal({THREEFRY}, {SHAPE}, {{}})",
        "clx_philox2x32(ANY(uint2), ANY(uint), {})",
        "clx_philox4x32(ANY(uint4), ANY(uint2), {})",
        "clx_philox2x64(ANY(ulong2), ANY(ulong), {})",
        "clx_philox4x64(ANY(ulong4), ANY(ulong2), {})",
        *(
            f"clx_threefry{words}x{bits}(ANY({word}{words}), ANY({word}{words}), {{}})"
            for words in (2, 4)
            for word, bits in (("uint", 32), ("ulong", 64))
        ),
    ):
        yield call, "uint", True


def variable(scalar, target, is_count):
    if is_count and not scalar.floating:
        return "silent" if scalar.size <= target.size else "warns"
    # No edge of a floating type is as fine as its last place, but one of each is a fraction.
    return "silent" if all(map(target.holds, scalar.edges)) else "warns"


def constant(value, scalar, target, is_count):
    if target.floating and scalar.floating:
        return "warns" if target.convert(value) is None else "silent"
    keeps = is_count and not scalar.floating and scalar.size <= target.size
    return "silent" if keeps or target.holds(value) else "warns"


@pytest.mark.parametrize("setting", SETTINGS)
def test_variables(setting):
    expected = {
        "(void)" + call.format(f"ANY({scalar})"): variable(scalar, NAMED[name], is_count)
        for call, name, is_count in parameters([""])
        for scalar in SCALARS
    }
    assert disagreements(setting, expected) == []


def test_constants_qualifiers_and_casts():
    expected = {}
    for call, name, is_count in parameters([""]):
        if not call.startswith(("clx_tf_u", "clx_jax_u", "clx_xla_u")) and THREEFRY not in call:
            target = NAMED[name]
            for scalar in SCALARS:
                for value in scalar.edges[2:7:2]:
                    text = f"const {scalar} s = {scalar.literal(value)}; (void){call.format('s')}"
                    expected[text] = constant(value, scalar, target, is_count)
                start = f"const volatile {scalar} s = ANY({scalar}); (void)"
                expected[start + call.format("s")] = variable(scalar, target, is_count)
                expected[start + call.format(f"({target})s")] = "silent"
    assert disagreements("headers", expected) == []


def test_every_width():
    expected = {
        "(void)" + call.format(f"ANY({scalar})"): variable(scalar, NAMED[name], is_count)
        for call, name, is_count in parameters(WIDTHS)
        for scalar in (NAMED[name], NAMED["int"], NAMED["double"])
    }
    assert disagreements("headers", expected) == []


def test_a_count_is_converted_as_by_a_cast(tmp_path):
    calls = [
        ("clx_random_ulong(clx_make_philox(1, 2, 3), {})", "ulong"),
        ("clx_jax_fold_in(clx_make_jax_key(1), {}).k0", "uint"),
        ("clx_make_jax_key({}).k1", "long"),
    ]
    statements = [
        f"{scalar} s = {value}; ulong r = {call.format(argument)}; PUT(r)"
        for call, name in calls
        for scalar in SCALARS
        for value in ["i * 9.5f" if scalar.floating else f"EDGE({scalar}, i)"]
        for argument in ("s", f"({name})s")
    ]
    results = [values for _, values in device.run(tmp_path, statements)]
    assert results[::2] == results[1::2]
    assert all(len(set(values)) > 3 for values in results)
