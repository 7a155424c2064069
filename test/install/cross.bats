#!/usr/bin/env bats
# A cross build, whose own programs cannot run since their dynamic linker does not exist.

load ../commands
load snapshot

# configure SOURCE CMAKE_OPTION...
configure() {
  cat >toolchain.cmake <<'CMAKE'
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_FIND_ROOT_PATH "${CMAKE_CURRENT_LIST_DIR}/empty sysroot")
foreach(kind PROGRAM LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
CMAKE
  # Packagers set these for the whole build, and they must not reach the native programs.
  export CC=/usr/bin/cc CXX=/usr/bin/c++ LDFLAGS=-Wl,--dynamic-linker=/absent
  export CMAKE_TOOLCHAIN_FILE=$PWD/toolchain.cmake
  export CMAKE_BUILD_TYPE=None # The quickest to compile.
  cmake -S "$1" -B out -G Ninja -DCMAKE_MAKE_PROGRAM="$(command -v ninja)" \
    -DCLX_LLVM_VERSION="$CLX_LLVM" "${@:2}"
}

@test "it makes the programs that it runs for this machine" {
  snapshot
  find origin/generic/source/forms -type f ! -name remainder.inc -delete
  mv origin/generic/source/forms/{remainder,clx}.inc
  configure origin -DCLX_BUILD_TOOLS=OFF
  cmake --build out
  cmake --install out --prefix prefix
  llvm nm -gjU prefix/share/clx/spir64--.bc | grep -x _Z13clx_remainderff
  cmp "$SHARE/remainder.cl" prefix/share/clx/clx.cl
  [[ ! -e prefix/bin ]]
  run -0 cmake --build out
  [[ $output != *Generating* ]]
}

@test "clx-link needs the LLVM of the target" {
  run -1 configure "$CLX_SOURCE"
  printed CLX_LLVM_LIBRARY
  printed CLX_BUILD_TOOLS=OFF
}
