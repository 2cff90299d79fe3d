#!/bin/sh
# Runs compare.py in a CPU-only environment, which micromamba makes in the cache folder on first use.
# Set HEED_COMPARE_PYTHON to use an interpreter that has these packages instead.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/heed
python=${HEED_COMPARE_PYTHON:-$cache/compare-env/bin/python}

if [ -z "${HEED_COMPARE_PYTHON:-}" ] && [ ! -x "$python" ]; then
	command -v micromamba >/dev/null || { echo "install micromamba, or set HEED_COMPARE_PYTHON" >&2; exit 2; }
	micromamba create -y -q -p "$cache/compare-env" -c conda-forge python=3.12 \
		pytorch-cpu=2.10 sentence-transformers=5.3 transformers=4.57 'onnxruntime=1.24=*cpu*' onnx=1.21
fi
(cd "$here" && go build -o "$cache/compare-encoder" .)
exec "$python" "$here/compare.py" --cache "$cache" "$@"
