#!/usr/bin/env bash
# debian-source.sh PACKAGE SUITE VERSION
# Prints a folder that holds the upstream sources of a Debian package; fails quietly off Debian.
# apt runs on a private state, so the system is left as it is and root is not needed.
set -euo pipefail
source "$(dirname "$0")/common.sh"
package=$1 suite=$2 version=$3
target=$KAVICS_CACHE/sources/$package-$version

lock_cache
if [ ! -d "$target" ]; then
  keyring=/usr/share/keyrings/debian-archive-keyring.gpg
  have apt-get && [ -f $keyring ] || exit 1
  # --no-release-info also answers on a machine that has never run apt-get update.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$') || exit 1

  step "Fetching the sources of $package $version"
  need xz:xz-utils
  work=$(mktemp -d "$KAVICS_CACHE/fetch.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work"
  mkdir -p lists/partial cache unpacked
  echo "deb-src [signed-by=$keyring] $mirror $suite main" >sources.list
  apt=(-qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${apt[@]}" update >&2
  offered=$(apt-cache "${apt[@]}" showsrc --only-source "$package" | sed -n 's/^Version: //p' | sort -V)
  if ! chosen=$(grep -m 1 "^$version[+-]" <<<"$offered"); then
    # A testing suite moves on, so a later version is accepted; an earlier one is not.
    chosen=$(tail -n 1 <<<"$offered")
    dpkg --compare-versions "$chosen" gt "$version" || exit 1
    step "Warning: Debian $suite no longer has $package $version; using $chosen"
  fi
  apt-get "${apt[@]}" source --download-only --only-source "$package=$chosen" >&2
  tar -xf ./*.orig.tar.?z -C unpacked --strip-components=1 --no-same-owner
  mkdir -p "$(dirname "$target")"
  mv unpacked "$target"
fi
echo "$target"
