#!/usr/bin/env bash
# Checks that the last commit works for someone who has only its git URL: go install of the binary, and a module of
# their own that embeds the services. A bare copy of the repository stands in for the real one.
set -euo pipefail

readonly module=github.com/heed-project/heed
here=$(cd "$(dirname "$0")" && pwd)
commit=$(git -C "$here" rev-parse HEAD)
modules=$(go env GOMODCACHE)
# shellcheck source=scripts/dist/job.sh
source "$here/job.sh"
heed() { "$scratch/bin/heed" "$@"; }

# The user's own module cache is used, since compiled dependencies are reused only from the same path.
# What this run adds to it about Heed is taken out again.
cached() {
	compgen -G "$modules/$module@*" || true
	compgen -G "$modules/cache/download/$module/@v/*" || true
	grep -ls "https://$module\$" "$modules"/cache/vcs/*.info | sed 'p; s/\.info$/.lock/p; s/\.lock$//' || true
}
cached >"$scratch/cached"
clean_up() {
	heed stop >/dev/null 2>&1 || true
	cached | { grep -vxFf "$scratch/cached" || true; } | while read -r added; do
		chmod -R u+w "$added" && rm -rf "$added"
	done
	rm -rf "$scratch"
}
trap clean_up EXIT

git init --quiet --bare --initial-branch=main "$scratch/heed.git"
git -C "$scratch/heed.git" fetch --quiet --update-shallow "$here/../.." HEAD:refs/heads/main
export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=url.file://$scratch/heed.git.insteadOf GIT_CONFIG_VALUE_0=https://$module
export GIT_ALLOW_PROTOCOL=file GOPRIVATE=$module GOWORK=off CGO_ENABLED=0

GOBIN=$scratch/bin go install "$module/services/heed@$commit"
expect 0 "^heed (v[0-9.]+-[0-9.]+-${commit:0:12})\$" heed version
version=${BASH_REMATCH[1]}
background_job
echo "go install: $version passed (${SECONDS}s)"

rm -rf "$HEED_DATA"
cp "$here/trial/job.go" .
expect 0 '' go mod init example.com/trial
expect 0 '' go get "$module/services@$commit" "$module/pkg/client@$commit"
expect 0 "embedded heed $version" go run .
echo "embedding: passed (${SECONDS}s)"
