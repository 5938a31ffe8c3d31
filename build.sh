#!/usr/bin/env bash
# Sets up the Python and Node packages a command needs, then hands over to tools/commands.py.
set -euo pipefail
cd "$(dirname "$0")"

fail() {
  echo "error: $1" >&2
  exit 1
}

case "${1:-build}" in
  build | serve) needs=requirements/build.txt ;;
  check | test | smoke | bench) needs=requirements/test.txt ;;
  *)
    echo "usage: ./build.sh [serve [--port N] | check [PYTEST ARGS] | test [--all-engines] [PYTEST ARGS] | smoke | bench [PART...]]"
    [[ $1 == -h || $1 == --help ]] && exit 0
    exit 2
    ;;
esac

python=${PYTHON:-python3}
"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
  fail "Python 3.11 or newer is needed. Install it, or name it in PYTHON."
node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null ||
  fail "Node 20 or newer is needed."
command -v npm >/dev/null || fail "npm is needed; it comes with Node."

if [[ ! -x .venv/bin/pip ]]; then
  "$python" -m venv .venv || fail "Python could not make a virtual environment. On Debian: apt-get install python3-venv"
fi

stamp=.venv/installed-$(basename "$needs")
if [[ $(cat requirements/*.txt | cksum) != $(cat "$stamp" 2>/dev/null) ]]; then
  echo "==> Installing Python packages"
  if ! output=$(.venv/bin/pip install --disable-pip-version-check -r "$needs" 2>&1); then
    tail -n 40 <<<"$output" >&2
    fail "pip could not install $needs for $(.venv/bin/python --version). Its own words are above."
  fi
  cat requirements/*.txt | cksum >"$stamp"
fi

if ! cmp -s package-lock.json node_modules/.installed; then
  echo "==> Installing Node packages"
  npm ci --no-audit --no-fund || fail "npm could not install the packages in package-lock.json."
  cp package-lock.json node_modules/.installed
fi

exec .venv/bin/python -m tools.commands "${@:-build}"
