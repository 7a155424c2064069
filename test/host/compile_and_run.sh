#!/bin/bash
# usage: compile_and_run.sh COMPILER ARGUMENT...
set -euo pipefail
directory=$(mktemp -d)
trap 'rm -rf "$directory"' EXIT
"$@" -o "$directory/test"
"$directory/test"
