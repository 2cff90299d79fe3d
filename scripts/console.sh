#!/usr/bin/env bash
# Lints and type-checks the web console, and tests it in Chromium against a heed binary.
#
#   scripts/console.sh bin/heed           all three
#   scripts/console.sh bin/heed lint      the linter and the type checker alone
#   scripts/console.sh bin/heed test      the browser tests alone; further arguments go to node --test
#   scripts/console.sh bin/heed bench     the first paint of a space with 10,000 items
#   scripts/console.sh bin/heed picture   makes docs/console.png again
#
# CHROMIUM names the browser. SCREENSHOTS names a folder for a picture of every page.
# FROM_DISK=1 serves the console's files from this tree, so that a change needs no new binary.
set -euo pipefail

if [ $# -lt 1 ] || [ ! -x "$1" ]; then
  echo "usage: scripts/console.sh HEED_BINARY [lint|test|bench|picture]" >&2
  exit 2
fi
HEED=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
export HEED
job=${2:-all}
shift $(($# > 1 ? 2 : 1))

root=$(cd "$(dirname "$0")/.." && pwd)
console=$root/internal/console
tools=${XDG_CACHE_HOME:-$HOME/.cache}/heed/ci/console-$(cksum <"$console/package-lock.json" | cut -d' ' -f1)
if [ ! -f "$tools/installed" ]; then
  mkdir -p "$tools"
  cp "$console"/package{,-lock}.json "$tools"
  (cd "$tools" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error && touch installed)
fi

# Node looks for packages above a file, so the work is done on a copy beside them.
work=$(mktemp -d "$tools/work.XXXXXX")
trap 'rm -rf "$work"' EXIT
cp -R "$console/." "$work"
cd "$work"
PATH=$tools/node_modules/.bin:$PATH

lint() {
  local preact=$tools/node_modules/preact
  sed '/sourceMappingURL/d' "$preact/dist/preact.module.js" | cmp - web/lib/preact.js
  sed -e '/sourceMappingURL/d' -e 's#from"preact"#from"./preact.js"#' "$preact/hooks/dist/hooks.module.js" | cmp - web/lib/hooks.js
  eslint .
  tsc
}

browse() {
  node --test --test-reporter=spec --test-concurrency=1 "$@" tests/*.test.js
}

case $job in
all) lint; browse ;;
lint) lint ;;
test) browse "$@" ;;
bench) node tests/first-paint.js ;;
picture) node tests/picture.js "$root/docs/console.png" ;;
*) echo "scripts/console.sh: there is no job $job" >&2 && exit 2 ;;
esac
