#!/usr/bin/env bash
# Runs a command beside a real llama.cpp server on loopback, which it names in
# HEED_TEST_LLM_URL, HEED_TEST_LLM_MODEL and HEED_TEST_LLM_KEY.
# The first run needs micromamba, python3 and curl, and fills the user's cache folder.
set -euo pipefail

readonly release=9222
readonly repository=HuggingFaceTB/SmolLM2-135M-Instruct
readonly weights_sha256=5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c
readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/heed/llama
readonly prefix=$cache/llama.cpp-$release model=$cache/smollm2-135m-instruct-q8.gguf

fail() {
	echo "with-llama: $*" >&2
	exit 2
}

need() {
	command -v "$1" >/dev/null || fail "$1 is needed and was not found"
}

install_server() {
	need micromamba
	echo "with-llama: installing llama.cpp $release in $prefix" >&2
	micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "llama.cpp=$release=cpu*" >&2
}

# The conda package has no converter, and llama.cpp's own needs PyTorch. This one knows a single architecture.
convert_model() {
	need python3
	echo "with-llama: converting $repository to $model" >&2
	for file in config.json tokenizer.json tokenizer_config.json model.safetensors; do
		curl --fail --silent --show-error --location --retry 2 --output "$scratch/$file" \
			"${HF_ENDPOINT:-https://huggingface.co}/$repository/resolve/main/$file"
	done
	python3 -m venv "$scratch/python"
	"$scratch/python/bin/pip" install --quiet --disable-pip-version-check gguf==0.19.0 >&2
	"$scratch/python/bin/python" - "$scratch" "$weights_sha256" <<'PYTHON'
import hashlib, json, pathlib, sys
import gguf, numpy

folder = pathlib.Path(sys.argv[1])
config, tokenizer, special = (json.loads((folder / f"{name}.json").read_bytes()) for name in ("config", "tokenizer", "tokenizer_config"))
weights = (folder / "model.safetensors").read_bytes()
if hashlib.sha256(weights).hexdigest() != sys.argv[2]:
    sys.exit("with-llama: the downloaded weights do not match their checksum")

out = gguf.GGUFWriter(folder / "model.gguf", "llama")
out.add_block_count(config["num_hidden_layers"])
out.add_context_length(config["max_position_embeddings"])
out.add_embedding_length(config["hidden_size"])
out.add_feed_forward_length(config["intermediate_size"])
out.add_head_count(config["num_attention_heads"])
out.add_head_count_kv(config["num_key_value_heads"])
out.add_layer_norm_rms_eps(config["rms_norm_eps"])
out.add_rope_freq_base(config["rope_theta"])

vocabulary = tokenizer["model"]["vocab"]
tokens, control = sorted(vocabulary, key=vocabulary.get), {token["content"] for token in tokenizer["added_tokens"]}
out.add_tokenizer_model("gpt2")
out.add_tokenizer_pre("smollm")
out.add_token_list(tokens)
out.add_token_types([gguf.TokenType.CONTROL if token in control else gguf.TokenType.NORMAL for token in tokens])
out.add_token_merges(tokenizer["model"]["merges"])
out.add_bos_token_id(config["bos_token_id"])
out.add_eos_token_id(config["eos_token_id"])
out.add_add_bos_token(False)
out.add_chat_template(special["chat_template"])

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
body = 8 + int.from_bytes(weights[:8], "little")
for name, entry in json.loads(weights[8:body]).items():
    if name == "__metadata__":
        continue
    start, end = entry["data_offsets"]
    bfloat16 = numpy.frombuffer(weights[body + start : body + end], numpy.uint16)
    tensor = (bfloat16.astype(numpy.uint32) << 16).view(numpy.float32).reshape(entry["shape"])
    if name.endswith(("q_proj.weight", "k_proj.weight")):
        # llama.cpp rotates neighbouring rows of a head, where transformers pairs its two halves.
        half = config["hidden_size"] // config["num_attention_heads"] // 2
        tensor = tensor.reshape(-1, 2, half, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
    kind = gguf.GGMLQuantizationType.Q8_0 if tensor.ndim == 2 else gguf.GGMLQuantizationType.F32
    out.add_tensor(names.get_name(name, try_suffixes=(".weight",)), gguf.quantize(tensor, kind), raw_dtype=kind)

out.write_header_to_file()
out.write_kv_data_to_file()
out.write_tensors_to_file()
out.close()
PYTHON
	mv "$scratch/model.gguf" "$model"
}

# Port 0 lets the system choose a free one, which the server's log then names.
await_server() {
	for _ in $(seq 600); do
		kill -0 "$server" 2>/dev/null || break
		url=$(grep -o -m 1 'http://127\.0\.0\.1:[1-9][0-9]*' "$scratch/server.log") &&
			curl --fail --silent --noproxy '*' --output /dev/null "$url/health" && return
		sleep 0.2
	done
	tail -n 20 "$scratch/server.log" >&2
	fail "the server did not start"
}

clean_up() {
	if [[ -n $server ]]; then
		kill "$server" 2>/dev/null || true
		wait "$server" 2>/dev/null || true
	fi
	rm -rf "$scratch"
}

(($# > 0)) || fail "usage: scripts/with-llama.sh COMMAND..."
need curl
mkdir -p "$cache"
server='' scratch=$(mktemp -d "$cache/run.XXXXXX")
trap clean_up EXIT
[[ -x $prefix/bin/llama-server ]] || install_server
[[ -f $model ]] || convert_model

export HEED_TEST_LLM_MODEL=smollm2 HEED_TEST_LLM_KEY=test-$RANDOM$RANDOM
: >"$scratch/server.log"
"$prefix/bin/llama-server" --model "$model" --alias "$HEED_TEST_LLM_MODEL" --api-key "$HEED_TEST_LLM_KEY" \
	--host 127.0.0.1 --port 0 --threads 1 --parallel 1 --ctx-size 4096 >>"$scratch/server.log" 2>&1 &
server=$!
await_server
HEED_TEST_LLM_URL=$url/v1 "$@"
