#!/bin/sh
# Rebuilds every model that is embedded in the binary. On x86-64 with AVX2 the bytes come out the same.
set -eu
cd "$(dirname "$0")/.."
go run ./services/heed model pull
# The word vectors come first, since the other models are trained on them.
go run ./scripts/vectors
go run ./scripts/train
