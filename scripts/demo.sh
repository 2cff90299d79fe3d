#!/bin/sh
# Plays a short conversation against a scratch ledger, and fails if a step does not show what it should.
# Usage: sh scripts/demo.sh bin/heed
set -eu

program=${1:-bin/heed}
[ -x "$program" ] || { echo "demo: there is no program at $program; run make build" >&2; exit 2; }
program=$(cd "$(dirname "$program")" && pwd)/$(basename "$program")

# Nothing of the user's own is read or changed.
for name in $(env | sed -n 's/^\(HEED_[A-Z_]*\)=.*/\1/p'); do unset "$name"; done
scratch=$(mktemp -d)
export HEED_DATA="$scratch/data" HEED_SPACE=demo HEED_LISTEN=127.0.0.1:0 HEED_ENCODER=off
trap 'cd /; "$program" stop >/dev/null 2>&1 || true; rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM
cd "$scratch"

bold='' plain=''
if [ -t 1 ] && [ -z "${NO_COLOR:-}" ]; then bold=$(printf '\033[1m') plain=$(printf '\033[0m'); fi

heed() { "$program" "$@"; }
step() { printf '\n%s# %s%s\n' "$bold" "$1" "$plain"; }
fail() { echo "demo: $1" >&2; exit 1; }

# run COMMAND [EXIT CODE]
run() {
	printf '$ %s\n' "$1"
	code=0
	shown=$(eval "$1" 2>&1) || code=$?
	printf '%s\n' "$shown" | sed 's/^/  /'
	[ "$code" -eq "${2:-0}" ] || fail "the exit code is $code, and should be ${2:-0}"
}
shows() { printf '%s\n' "$shown" | grep -q -- "$1" || fail "this should have shown: $1"; }
hides() { if printf '%s\n' "$shown" | grep -q -- "$1"; then fail "this should not have shown: $1"; fi; }

step 'Say what you want, once.'
run 'heed say "Never use the word synergy."'
shows '^added.*synergy'
run 'heed say "Keep replies under 100 words."'
shows '^added.*100 words'
run 'heed say "Indent with tabs."'
shows '^added.*tabs'

step 'Change your mind. The old value leaves.'
run 'heed say "Actually, keep replies under 60 words."'
shows '^replaced.*100 words'

step 'Make an exception. The general rule stays in force elsewhere.'
run 'heed say --scope path=deploy/ "Indent with spaces."'
shows '^overridden.*tabs'

step 'Before each task, the agent asks what applies.'
run 'heed apply "add a retry" --scope path=src/fetch.go'
shows '60 words'; shows 'tabs'; hides '100 words'; hides 'spaces'
run 'heed apply "add a health probe" --scope path=deploy/web.yaml'
shows 'spaces'; hides 'tabs'

step 'Afterwards its draft is checked. This one exits with 1.'
run 'echo "The new cache unlocks real synergy." | heed check - --task "describe the change"' 1
shows '^broken.*synergy'; shows '^fail'

step 'Having to say something twice is a fault, and Heed looks for its cause.'
run 'heed say "Never use the word synergy."'
shows '^repeated'
run 'heed signals'
shows 'repeat of 1.1'

step 'The record, in your own words.'
run 'heed items --all'
shows '100 words.*replaced by'
