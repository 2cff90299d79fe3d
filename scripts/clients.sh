#!/usr/bin/env bash
# Checks the generated contracts for drift, then lints, type-checks and tests the Python and TypeScript clients,
# their middleware, the example, and the proxy through the official SDKs.
#
#   scripts/clients.sh HEED              everything, against the binary HEED
#   scripts/clients.sh HEED example      run the example of three agents
#   scripts/clients.sh HEED pytest ARGS  only the Python tests that ARGS select
#
# It needs Go, Python 3.11 and Node.js 20 or later. The first run installs the pinned tools into the user's cache folder.
set -euo pipefail

if [[ ! -f ${1:-} || ! -x $1 || ! ${2:-} =~ ^(|example|pytest)$ ]]; then
	echo "usage: scripts/clients.sh HEED [example | pytest ARGS...], where HEED is a heed binary; make build writes bin/heed" >&2
	exit 2
fi
HEED_TEST_BINARY=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
export HEED_TEST_BINARY
cd "$(dirname "$0")/.."

readonly clients=$PWD/contracts/clients tools=${XDG_CACHE_HOME:-$HOME/.cache}/heed/ci
pins() { cksum <"$1" | cut -d ' ' -f 1; }
python=$tools/clients-python-$(pins "$clients/python/requirements-test.txt")
node=$tools/clients-node-$(pins "$clients/typescript/package-lock.json")
mkdir -p "$python" "$node"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# What is tested is the package as it installs, not the source tree.
install_python() {
	local pip=("$python/bin/pip" install --quiet --disable-pip-version-check --no-compile --no-deps)
	if [[ ! -f $python/ready ]]; then
		python3 -m venv "$python"
		"${pip[@]}" -r "$clients/python/requirements-test.txt"
		touch "$python/ready"
	fi
	"${pip[@]}" --no-build-isolation --target "$scratch/site" "$clients/python"
}

run_python() { PYTHONPATH=$scratch/site "$python/bin/python" "$@"; }
run_pytest() { (cd "$clients/python" && run_python -m pytest -q -p no:cacheprovider -p no:langsmith_plugin "$@"); }

check_python() {
	install_python
	cd "$clients/python"
	"$python/bin/ruff" check --no-cache
	"$python/bin/ruff" format --no-cache --check
	"$python/bin/mypy" --cache-dir "$python/mypy-cache"
	run_pytest
}

check_typescript() {
	cd "$clients/typescript"
	if [[ ! -f $node/ready ]]; then
		cp package.json package-lock.json "$node"
		npm ci --prefix "$node" --silent --no-audit --no-fund --ignore-scripts
		touch "$node/ready"
	fi
	mkdir "$scratch/typescript"
	cp -R package.json tsconfig.json eslint.config.js src test "$scratch/typescript"
	cd "$scratch/typescript"
	ln -s "$node/node_modules" node_modules
	node_modules/.bin/tsc
	node_modules/.bin/eslint
	node --test --test-reporter=spec dist/test/*.test.js
}

case ${2:-} in
example)
	install_python
	run_python "$clients/python/examples/three_agents.py" "$HEED_TEST_BINARY"
	;;
pytest)
	install_python
	run_pytest "${@:3}"
	;;
*)
	check_python >"$scratch/python.log" 2>&1 &
	checking_python=$!
	check_typescript >"$scratch/typescript.log" 2>&1 &
	checking_typescript=$!
	failed=()
	go run ./scripts/contracts -check || failed+=(contracts)
	wait "$checking_python" || failed+=(Python)
	wait "$checking_typescript" || failed+=(TypeScript)
	cat "$scratch/python.log" "$scratch/typescript.log"
	if ((${#failed[@]})); then
		echo "clients: failed: ${failed[*]}" >&2
		exit 1
	fi
	echo "clients: all passed in ${SECONDS}s"
	;;
esac
