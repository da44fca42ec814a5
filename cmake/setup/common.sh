# Shared by ./run and the set-up scripts. Progress goes to stderr, because CMake reads their stdout.

KAVICS_CACHE=${KAVICS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kavics}

step() { printf '\n==> %s\n' "$*" >&2; }
fail() {
  printf 'Kavics cannot go on: %s\n' "$*" >&2
  exit 1
}
have() { command -v "$1" >/dev/null 2>&1; }

# Two checkouts may fill the cache at the same time.
lock_cache() {
  mkdir -p "$KAVICS_CACHE"
  if have flock; then
    exec 9>"$KAVICS_CACHE/.lock"
    flock 9
  fi
}

# need PROGRAM[,OTHER_NAME]:DEBIAN_PACKAGE...
need() {
  local pair name missing=()
  for pair in "$@"; do
    for name in $(echo "${pair%:*}" | tr , ' '); do
      if have "$name"; then continue 2; fi
    done
    missing+=("${pair#*:}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  have apt-get || fail "please install: ${missing[*]}."
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    have sudo || fail "please ask an administrator to run: apt-get install ${missing[*]}"
    as_root=(sudo "${as_root[@]}")
  fi
  step "Installing ${missing[*]}"
  # One unreachable source must not stop packages that the others have.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
    fail "apt-get could not install: ${missing[*]}."
}

need_node() {
  need node:nodejs npm:npm
  node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' ||
    fail "Node.js 20 or later is needed, but $(node --version) is on PATH."
}
