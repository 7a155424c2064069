#!/bin/bash
# Installs the missing packages of the named groups of packages.txt. Elsewhere than on Debian it
# lists them and carries on, since they may be there under other names.
set -euo pipefail

list=$(dirname "$0")/packages.txt

# Prints the lines of the given groups, without the group.
entries() {
  local group
  for group in "$@"; do
    if ! grep -q "^$group " "$list"; then
      echo "install_packages.sh: there is no group '$group' in $list" >&2
      return 2
    fi
    sed -n "s/^$group  *//p" "$list"
  done
}

is_debian() { grep -qsx ID=debian /etc/os-release; }

is_installed() { [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null) =~ ^installed ]]; }

wanted=$(entries "$@")
if ! is_debian; then
  printf 'This is not Debian, so nothing is installed. You need the equivalents of:\n%s\n' "$wanted"
  exit 0
fi

missing=()
while read -r package _; do
  is_installed "$package" || missing+=("$package")
done <<<"$wanted"
[[ ${#missing[@]} -gt 0 ]] || exit 0

echo "Installing the missing packages: ${missing[*]}"
as_root=(env DEBIAN_FRONTEND=noninteractive)
if [[ $EUID -ne 0 ]]; then
  if ! command -v sudo >/dev/null; then
    echo "install_packages.sh: sudo was not found; install them as root and run this again" >&2
    exit 2
  fi
  as_root=(sudo "${as_root[@]}")
fi
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
