#!/usr/bin/env bash
# Fails if govulncheck knows of a vulnerability in a package that the binary or the scripts import.
#
# VULNDB names the database: a URL (the default is https://vuln.go.dev), or "module" for the latest copy that
# the Go module proxy has of golang.org/x/vulndb. Arguments go to govulncheck.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly version=v1.11.0
tools=${XDG_CACHE_HOME:-$HOME/.cache}/heed/ci/govulncheck-$version
export CGO_ENABLED=0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
outside() { (cd "$scratch" && GOWORK=off "$@"); }

[[ -x $tools/govulncheck ]] || GOBIN=$tools outside go install "golang.org/x/vuln/cmd/govulncheck@$version"

database=${VULNDB:-https://vuln.go.dev}
if [[ $database == module ]]; then
	copy=$(outside go list -m -f '{{.Path}}@{{.Version}}' golang.org/x/vulndb@latest)
	outside go mod download "$copy"
	echo "The database is $copy"
	database=file://$(outside go list -m -f '{{.Dir}}' "$copy")/data/osv
fi

# A release is built with the toolchain that go.mod names, so its standard library is the one to judge.
GOTOOLCHAIN=$(sed -n 's/^toolchain //p' go.mod)
export GOTOOLCHAIN
go version

# By package, not by symbol: that is stricter, and far quicker.
for system in linux darwin windows; do
	echo "== The binary on $system"
	GOOS=$system GOWORK=off "$tools/govulncheck" -db "$database" -scan package "$@" ./services/heed
done
echo "== The scripts"
"$tools/govulncheck" -db "$database" -scan package "$@" ./scripts/...
