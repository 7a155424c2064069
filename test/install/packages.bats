#!/usr/bin/env bats
# Each way of getting libclx serves a project outside the tree.

load ../commands

prefix="$BATS_TEST_TMPDIR/moved here"

install_and_move() {
  cmake --install "$CLX_BUILD" --prefix "$PWD/first"
  mv first "$prefix"
}

# The prefix is whole, mentions no tree that a user lacks, and its programs run.
check_prefix() {
  for file in "${TRIPLES[@]/%/.bc}" clx.cl; do
    cmp "$SHARE/$file" "$prefix/share/clx/$file"
  done
  run -1 grep -rlF -e "$CLX_BUILD" -e "$CLX_SOURCE" -e "$PWD/first" "$prefix"
  silently find "$prefix" -type l
  silently "$prefix/bin/clx-link" --target amdgcn --cpu gfx90a --depfile read.d \
    "$CLX_SOURCE/test/link/families.cl" -o out.hsaco
  grep -F 'moved\ here/include/clx/clx.h' read.d
  silently "$prefix/bin/clx-link" --target source --depfile read.d \
    "$CLX_SOURCE/test/link/families.cl" -o out.cl
  grep -F 'moved\ here/share/clx/index.json' read.d
  run -0 "$prefix/bin/clx-conformance" --filter remainder/clx_fmod/float/special
  printed "$prefix/share/clx/spir64--.bc"
}

# build_consumer CMAKE_OPTION...
build_consumer() {
  cp -r "$BATS_TEST_DIRNAME/consumer" 'my project'
  cmake -S 'my project' -B out -G Ninja "$@"
  cmake --build out --target from_c from_cpp kernel
  [[ $(out/from_c) == -7 && $(out/from_cpp) == 14 ]]
  llvm dis out/kernel.bc -o - | grep 'store i32 1234'
  [[ -s $(cat out/data_dir.txt)/spir64--.bc ]]
}

@test "the tarball works where it is unpacked" {
  cpack --config "$CLX_BUILD/CPackConfig.cmake" -G TGZ -B .
  mkdir "$prefix"
  tar -xf libclx-*.tar.gz --strip-components=1 -C "$prefix"
  check_prefix
}

@test "the deb names its dependencies and works where it is unpacked" {
  command -v dpkg-shlibdeps || skip "not a Debian system"
  cpack --config "$CLX_BUILD/CPackConfig.cmake" -G DEB -B .
  run -0 dpkg-deb --field libclx_*.deb Depends
  for package in "clang-$CLX_LLVM" "libllvm$CLX_LLVM" libopencl1 libstdc++6; do
    printed "$package"
  done
  dpkg-deb --extract libclx_*.deb root
  mv root/usr "$prefix"
  check_prefix
}

@test "find_package finds a moved prefix and kernels are rebuilt" {
  install_and_move
  build_consumer -DCMAKE_PREFIX_PATH="$prefix"
  cmake --build out | grep 'no work to do'
  echo '#define SETTING 567' >'my project/setting.h'
  cmake --build out
  llvm dis out/kernel.bc -o - | grep 'store i32 1567'
  touch "$prefix/share/clx/spir64--.bc"
  cmake --build out | grep 'Generating kernel.bc'
}

@test "pkg-config finds a moved prefix" {
  install_and_move
  export PKG_CONFIG_PATH=$prefix/share/pkgconfig
  # Its output is quoted for a shell, which xargs understands too.
  pkg-config --cflags clx | xargs cc -std=c99 -pedantic-errors "$BATS_TEST_DIRNAME/consumer/host.c"
  [[ $(./a.out) == -7 ]]
  pkg-config --variable=pkgdatadir clx | xargs -I{} test -s {}/clx.cl
}

@test "FetchContent builds no tests and needs none of their dependencies" {
  git init -q -b main origin
  (cd "$CLX_SOURCE" && cp -r CMakeLists.txt cmake utils generic amdgcn nvptx spirv "$OLDPWD/origin")
  # The kernel needs one family, and compiling the others again would prove nothing more.
  find origin/generic/lib -name '*.cl' ! -path '*/remainder/*' -delete
  git -C origin add .
  git -C origin -c user.name=test -c user.email= commit -qm Snapshot
  build_consumer -DCLX_URL="file://$PWD/origin" -DCLX_LLVM_VERSION="$CLX_LLVM" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{OpenCL,GTest,CLI11,fmt,nlohmann_json}=ON

  echo '#error the library saw the change' >>out/_deps/clx-src/generic/include/clx/remainder.h
  run ! cmake --build out --target clx-library-generic
  printed "the library saw the change"
}
