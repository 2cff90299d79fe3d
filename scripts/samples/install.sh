#!/usr/bin/env bash
# Installs one client into DIR for the manual's samples, with the tools that scripts/clients.sh pins and caches.
# It leaves DIR/python or DIR/tsc.
#
#   scripts/samples/install.sh HEED python|typescript DIR
set -euo pipefail
heed=$1 language=$2 dir=$3

readonly clients=$PWD/contracts/clients tools=${XDG_CACHE_HOME:-$HOME/.cache}/heed/ci
pins() { cksum <"$1" | cut -d ' ' -f 1; }
need() { [[ -f $1/ready ]] || scripts/clients.sh "$heed" >&2; }
mkdir -p "$dir"

if [[ $language == python ]]; then
	python=$tools/clients-python-$(pins "$clients/python/requirements-test.txt")
	need "$python"
	"$python/bin/pip" install --quiet --disable-pip-version-check --no-compile --no-deps --no-build-isolation \
		--target "$dir/site" "$clients/python"
	printf '#!/usr/bin/env bash\nPYTHONPATH=%q exec %q "$@"\n' "$dir/site" "$python/bin/python" >"$dir/python"
	chmod +x "$dir/python"
else
	node=$tools/clients-node-$(pins "$clients/typescript/package-lock.json")
	need "$node"
	package=$dir/node_modules/heed-client
	mkdir -p "$package"
	ln -s "$node"/node_modules/* "$dir/node_modules"
	ln -s "$node/node_modules/typescript/bin/tsc" "$dir/tsc"
	cp -R "$clients"/typescript/{package.json,tsconfig.json,src} "$package"
	"$dir/tsc" --project "$package" --noCheck # scripts/clients.sh checks its types
fi
