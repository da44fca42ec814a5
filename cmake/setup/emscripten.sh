#!/usr/bin/env bash
# Prints the folder of a usable Emscripten: the one on PATH, else conda-forge's, else emsdk's.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# conda-forge's 4.0.9 ships a Binaryen that is too old to link an optimised build.
version=3.1.58

if have emcc && have em-config; then
  found=$(emcc -dumpversion)
  if [ "$(printf '%s\n' "$version" "$found" | sort -V | head -n 1)" = "$version" ]; then
    em-config EMSCRIPTEN_ROOT
    exit
  fi
  step "The emcc on PATH is $found, older than $version, so Kavics will use its own"
fi

lock_cache
conda_prefix=$KAVICS_CACHE/emscripten-$version
emsdk=$KAVICS_CACHE/emsdk-$version

from_conda_forge() {
  local client
  for client in micromamba mamba conda; do
    have $client || continue
    step "Installing Emscripten $version from conda-forge"
    rm -rf "$conda_prefix"
    $client create -y -q -p "$conda_prefix" --override-channels -c conda-forge "emscripten=$version" >&2 &&
      touch "$conda_prefix/.complete" && return
  done
  return 1
}

from_emsdk() {
  have git || return 1
  step "Installing Emscripten $version with emsdk"
  rm -rf "$emsdk"
  git clone --depth 1 --branch $version https://github.com/emscripten-core/emsdk.git "$emsdk" >&2 &&
    "$emsdk/emsdk" install $version >&2 && "$emsdk/emsdk" activate $version >&2 && touch "$emsdk/.complete"
}

[ -f "$conda_prefix/.complete" ] || [ -f "$emsdk/.complete" ] || from_conda_forge || from_emsdk ||
  fail "Emscripten $version or later is missing. Put emcc or micromamba on PATH, or let git reach emsdk."

if [ -f "$conda_prefix/.complete" ]; then
  echo "$conda_prefix/lib/emscripten-$version"
else
  echo "$emsdk/upstream/emscripten"
fi
