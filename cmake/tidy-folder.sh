#!/usr/bin/env bash
# tidy-folder.sh STAMP SOURCE... -- FLAG...
# Checks the sources as one unit, since clang-tidy spends most of a run on the standard headers.
set -euo pipefail
stamp=$1 sources=()
for ((at = 2; at <= $#; at++)); do
  [ "${!at}" != -- ] || break
  sources+=("${!at}")
done
flags=("${@:at}")
tidy() { clang-tidy --quiet --config-file="$(dirname "$0")/../.clang-tidy" "$@"; }

printf '#include "%s"  // NOLINT(bugprone-suspicious-include)\n' "${sources[@]}" >"$stamp.cpp"
tidy "$stamp.cpp" "${flags[@]}" -Xclang -dependency-file -Xclang "$stamp.d" "-Wp,-MT,$stamp"

# This check looks only at a unit's main file, so the few files that could fail it get a run of their own.
for source in "${sources[@]}"; do
  if grep -Eq '^\s*using [A-Za-z0-9_:]+[,;]' "$source"; then
    tidy --checks='-*,misc-unused-using-decls' "$source" "${flags[@]}"
  fi
done
touch "$stamp"
