# shellcheck shell=bash
# The main job, for the checks of an installed Heed. It moves to a scratch folder, and calls the function heed.

for name in "${!HEED_@}"; do unset "$name"; done
scratch=$(mktemp -d)
# A space and a character outside ASCII, as in many a user's home folder.
mkdir "$scratch/用户 files"
cd "$scratch/用户 files" || exit
export HEED_DATA=$PWD/data HEED_SPACE=trial HEED_LISTEN=127.0.0.1:0 HEED_ENCODER=off

fail() {
	echo "failed: $1" >&2
	exit 1
}

# expect CODE PATTERN COMMAND... leaves what the command printed in $shown.
expect() {
	local code=0
	shown=$("${@:3}" 2>&1) || code=$?
	[[ $code == "$1" && $shown =~ $2 ]] || fail "${*:3} should exit with $1 and show /$2/, but gave $code: $shown"
}

fetch() { curl --fail --silent --show-error --noproxy '*' "$1"; }

main_job() {
	expect 0 'added.*synergy' heed say "Never use the word synergy."
	expect 0 'added.*100 words' heed say "Keep replies under 100 words."
	expect 0 'replaced.*100 words' heed say "Actually, keep replies under 60 words."
	expect 0 'added.*不要用表情符号' heed say "以后不要用表情符号。"
	expect_applied
	echo "The cache unlocks real synergy." >draft.txt
	expect 1 'broken.*synergy' heed check draft.txt --task "describe the change"
	echo "The cache is faster." >draft.txt
	expect 0 pass heed check draft.txt --task "describe the change"

	expect 0 'http://127\.0\.0\.1:[0-9]+/console/' heed ui --no-open
	local console=${BASH_REMATCH[0]}
	expect 0 '<title>Heed</title>' fetch "$console"
	expect 0 'export' fetch "${console}lib/preact.js"
}

expect_applied() {
	expect 0 'synergy.*60 words' heed apply "describe the change"
	[[ $shown != *"100 words"* ]] || fail "a replaced item still applies: $shown"
}

# The record must outlast the server that the first command started.
background_job() {
	main_job
	expect 0 'stopped process' heed stop
	expect_applied
	expect 0 'stopped process' heed stop
}
