# shellcheck shell=bash

# Copies the project to origin/. One family in one library shows how it is built, and compiling the
# others again would prove nothing more.
snapshot() {
  mkdir origin
  (cd "$CLX_SOURCE" && cp -r CMakeLists.txt cmake utils generic amdgcn nvptx spirv "$OLDPWD/origin")
  find origin/generic/lib -name '*.cl' ! -path '*/remainder/*' -delete
  truncate -s 0 origin/{amdgcn,nvptx,spirv}/CMakeLists.txt
}
