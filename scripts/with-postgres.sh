#!/bin/sh
# Runs a command beside a scratch PostgreSQL server, whose URL is in HEED_TEST_POSTGRES.
#
#   scripts/with-postgres.sh go test ./internal/store ./services
set -eu

fail() {
	echo "with-postgres.sh: $1" >&2
	exit 2
}

[ $# -gt 0 ] || fail "usage: with-postgres.sh COMMAND..."

# Debian keeps the server's programs off the PATH.
initdb=$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
[ -x "$initdb" ] || fail "initdb was not found; install PostgreSQL"
bin=$(dirname "$initdb")

dir=$(mktemp -d)
owner=
pg() {
	program=$bin/$1
	shift
	(cd "$dir" && ${owner:+runuser -u "$owner" --} "$program" "$@")
}
finish() {
	pg pg_ctl -D data -m immediate stop >/dev/null 2>&1 || true
	rm -rf "$dir"
}
trap finish EXIT
trap 'exit 130' INT TERM HUP

password=$(od -An -N12 -tx1 /dev/urandom | tr -d ' \n')
echo "$password" >"$dir/password"
if [ "$(id -u)" = 0 ]; then # PostgreSQL refuses to run as root
	owner=nobody
	chown -R "$owner" "$dir"
fi
pg initdb -D data -U heed --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync >/dev/null

port=$((20000 + $$ % 10000))
last=$((port + 20))
until pg pg_ctl -D data -l log -w -o "-h 127.0.0.1 -p $port -k ''" start >/dev/null 2>&1; do
	port=$((port + 1))
	[ "$port" -lt "$last" ] || fail "PostgreSQL did not start: $(tail -n 3 "$dir/log")"
done

HEED_TEST_POSTGRES="postgres://heed:$password@127.0.0.1:$port/postgres?sslmode=disable" "$@"
