"""The two sides of the comparison."""

import json
import os
import subprocess
import time
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
from onnxruntime.transformers.optimizer import optimize_model
from sentence_transformers import SentenceTransformer


class GoEncoder:
    """pkg/encoder in a child process, which ends when its input closes."""

    def __init__(self, cache: Path, model: str, precision: str, threads: int) -> None:
        self.process = subprocess.Popen(
            [cache / "compare-encoder", "-model", model, f"-float32={precision == 'float32'}"],
            env=os.environ | {"GOMAXPROCS": str(threads)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def ask(self, texts: list[str], time_only: bool = False) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"texts": texts, "time_only": time_only}), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        if not line:
            raise SystemExit("the Go encoder stopped")
        return dict(json.loads(line))

    def seconds(self, texts: list[str]) -> float:
        return float(self.ask(texts, time_only=True)["seconds"])


class OnnxEncoder:
    """The same model in float32, with ONNX Runtime's fused attention, GELU and layer norms."""

    def __init__(self, cache: Path, model: str, threads: int) -> None:
        self.reference = SentenceTransformer(model, device="cpu", model_kwargs={"attn_implementation": "eager"})
        path = cache / f"compare-{model.replace('/', '-')}.onnx"
        if not path.exists():
            self.export(path)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self.session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])

    def export(self, path: Path) -> None:
        names = ["input_ids", "attention_mask", "token_type_ids"]
        ones = torch.ones((2, 8), dtype=torch.int64)
        unfinished = path.with_suffix(".part.onnx")
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                self.reference[0].auto_model,
                (ones, ones.clone(), ones * 0),
                unfinished,
                input_names=names,
                output_names=["states"],
                dynamic_axes={name: {0: "texts", 1: "tokens"} for name in [*names, "states"]},
                opset_version=17,
                dynamo=False,
            )
        fused = optimize_model(str(unfinished), model_type="bert", opt_level=0)
        print("fused:", {name: n for name, n in fused.get_fused_operator_statistics().items() if n})
        fused.save_model_to_file(str(unfinished))
        unfinished.rename(path)

    def seconds(self, texts: list[str]) -> float:
        """Time the network alone, without tokenizing and pooling."""
        tokens = self.reference.tokenize(texts)
        tokens.setdefault("token_type_ids", tokens["input_ids"] * 0)
        inputs = {
            wanted.name: tokens[wanted.name].numpy().astype(np.int32 if "32" in wanted.type else np.int64)
            for wanted in self.session.get_inputs()
        }
        start = time.perf_counter()
        self.session.run(["states"], inputs)
        return time.perf_counter() - start
