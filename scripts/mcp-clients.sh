#!/bin/sh
# Drives `heed mcp` and /mcp with the official Python and TypeScript clients, in the newest protocol and the one before.
#
#   scripts/mcp-clients.sh [HEED]
#
# HEED is the binary to test; without it, one is built. It needs Python 3.11 and Node.js 20 or later.
# The first run installs the pinned clients into the user's cache folder.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
source=$here/mcpclients
pins=$(cat "$source/requirements.txt" "$source/package.json" | cksum | cut -d ' ' -f 1)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/heed/mcp-clients-$pins

if [ ! -f "$cache/ready" ]; then
	mkdir -p "$cache"
	python3 -m venv "$cache/python"
	"$cache/python/bin/pip" install --quiet --disable-pip-version-check --no-compile -r "$source/requirements.txt"
	cp "$source/package.json" "$cache"
	npm install --prefix "$cache" --silent --no-audit --no-fund --ignore-scripts
	touch "$cache/ready"
fi

scratch=$(mktemp -d "$cache/run.XXXXXX")
heed=${1:-$scratch/heed}
unset HEED_URL HEED_TOKEN HEED_SPACE
export HEED_DATA="$scratch/data" HEED_LISTEN=127.0.0.1:0 HEED_ENCODER=off HEED_IDLE_EXIT=2m
finish() {
	"$heed" stop >/dev/null 2>&1 || true
	rm -rf "$scratch"
}
trap finish EXIT
trap 'exit 130' INT TERM HUP
[ $# -gt 0 ] || (cd "$here/.." && go build -o "$heed" ./services/heed)

key=$("$heed" key create host --role person --all-spaces)
url=$(python3 -c 'import json, sys; print(json.load(sys.stdin)["url"])' <"$HEED_DATA/address")

"$cache/python/bin/python" "$source/client.py" "$heed" "$url" "$key"
# Node finds packages beside the file that imports them.
cp "$source/client.ts" "$scratch"
"$cache/node_modules/.bin/tsx" "$scratch/client.ts" "$heed" "$url" "$key"
