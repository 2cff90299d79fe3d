#!/usr/bin/env bash
# Installs what scripts/dist made in a scratch folder, and runs the main job with it.
#
#   scripts/dist/check.sh FOLDER [PART...]
#
# The parts are native, python and npm, which are the default, and qemu, for linux/arm64 under qemu-user.
set -euo pipefail

if [[ ! -f ${1:-}/SHA256SUMS ]]; then
	echo "usage: scripts/dist/check.sh FOLDER [native | python | npm | qemu]..., after make dist" >&2
	exit 2
fi
dist=$(cd "$1" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
shift
(($#)) || set -- native python npm
native=$(go env GOHOSTOS)_$(go env GOHOSTARCH)

# shellcheck source=scripts/dist/job.sh
source "$here/job.sh"
program=(true)
heed() { "${program[@]}" "$@"; }
clean_up() {
	heed stop >/dev/null 2>&1 || true
	rm -rf "$scratch"
}
trap clean_up EXIT

# unpack PLATFORM [EMULATOR] makes that platform's binary the one that heed runs, on an empty record.
unpack() {
	local archives=("$dist"/heed_*_"$1".tar.gz) name version
	[[ -f ${archives[0]} ]] || fail "$dist has no archive for $1"
	tar -xzf "${archives[0]}"
	name=$(echo heed_*_"$1")
	for paper in LICENSE NOTICE THIRD_PARTY_NOTICES; do
		[[ -s $name/$paper ]] || fail "$name lacks $paper"
	done
	installed=$PWD/$name
	program=("${@:2}" "$installed/heed")
	version=${name#heed_}
	expect 0 . heed version
	[[ $shown == "heed v${version%%_*}" ]] || fail "$name says that it is $shown"
	rm -rf "$HEED_DATA"
}

check_native() {
	unpack "$native"
	background_job
}

# Without a rule in the kernel, an emulated program cannot start another. So the server is started here.
check_qemu() {
	unpack linux_arm64 qemu-aarch64
	heed serve >server.log 2>&1 &
	until grep -qs url "$HEED_DATA/address"; do
		kill -0 $! 2>/dev/null || fail "the server ended: $(cat server.log)"
		sleep 0.2
	done
	main_job
	expect 0 'stopped process' heed stop
	wait $!
}

# The clients find heed on PATH, and start its server themselves.
check_python() {
	unpack "$native"
	python3 -m venv venv
	for package in "$dist"/heed_client-*.whl "$dist"/heed_client-*.tar.gz; do
		venv/bin/pip install --quiet --disable-pip-version-check --no-compile "$package"
		PATH=$installed:$PATH venv/bin/python "$here/trial/job.py"
		venv/bin/pip uninstall --quiet --yes heed-client
		expect 0 'stopped process' heed stop
		rm -rf "$HEED_DATA"
	done
}

check_npm() {
	unpack "$native"
	echo '{"private": true}' >package.json
	npm install --silent --no-audit --no-fund "$dist"/heed-client-*.tgz
	[[ -f node_modules/heed-client/dist/src/index.d.ts ]] || fail "the npm package lacks its types"
	cp "$here/trial/job.mjs" .
	PATH=$installed:$PATH node job.mjs
	expect 0 'stopped process' heed stop
}

(cd "$dist" && shasum -a 256 --check --quiet SHA256SUMS)
for part; do
	declare -F "check_$part" >/dev/null || fail "there is no part named $part"
	"check_$part"
	echo "dist: $part passed (${SECONDS}s)"
done
