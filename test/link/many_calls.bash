# shellcheck shell=bash
# Calls that stay out of line must give the bits of inlined ones, which the harness checks.

signatures=$CLX_SOURCE/test/link/many_calls.cl

# values_of MODULE [COMMAND...]: its results, under a command that chooses the runtime.
values_of() {
  PYOPENCL_NO_CACHE=1 "${@:2}" "$PYTHON" "$CLX_SOURCE/test/link/run_signatures.py" "$1"
}

# Writes inlined.txt, the results with every call inlined.
run_inlined() {
  needs_python pyopencl
  clx-link --target generic "$signatures" -o inlined.bc
  llvm dis inlined.bc
  lacks clx_called inlined.ll
  values_of inlined.bc "$@" >inlined.txt
}

# link_called TARGET MODULE: every call stays one, but that of a function as short as a call.
link_called() {
  local name
  clx-link --target "$1" -DMANY "$signatures" -o "$2"
  if [[ $2 == *.spv ]]; then spirv-dis "$2"; else llvm dis "$2" -o -; fi >called.txt
  grep -oP '\b(clx_(?!make_jax_key)\w+|remquo|fmod)(?=\()' "$signatures" >names.txt
  while read -r name; do
    grep -qF "clx_called_${#name}$name" called.txt
  done <names.txt
}
