"""Compare pkg/encoder with sentence-transformers and ONNX Runtime. Exits with 1 on a missed target."""

import argparse
import sys
import time
from pathlib import Path

import numpy as np
import samples
from engines import GoEncoder, OnnxEncoder
from sentence_transformers import SentenceTransformer

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LEAST_COSINE = {"float32": 0.999, "int8": 0.99}
MOST_TIME = 1.25
ROUNDS = 5
BATCH = 16


def accuracy(cache: Path, model: str, threads: int) -> bool:
    """Check tokens and vectors against sentence-transformers."""
    reference = SentenceTransformer(model, device="cpu")
    texts = samples.mixed()
    expected = reference.encode(texts, normalize_embeddings=True)
    passed = True
    for precision, least in LEAST_COSINE.items():
        ours = GoEncoder(cache, model, precision, threads)
        cosines = (np.array(ours.ask(texts)["vectors"]) * expected).sum(axis=1)
        print(f"{precision}: cosine on {len(texts)} texts: least {cosines.min():.6f}, mean {cosines.mean():.6f}")
        passed &= bool(cosines.min() >= least)
    for name, group in {"mixed": texts, "scrambled": samples.scrambled(1000)}.items():
        tokens = zip(group, ours.ask(group)["tokens"], strict=True)
        wrong = [text for text, ids in tokens if ids != reference.tokenize([text])["input_ids"][0].tolist()]
        print(f"identical tokens: {len(group) - len(wrong)} of {len(group)} {name} texts", *map(ascii, wrong[:5]))
        passed &= not wrong
    return passed


def speed(cache: Path, model: str, threads: int) -> bool:
    """Time the engines in turns, and add up the fastest time of each call, which other load disturbs least."""
    onnx = OnnxEncoder(cache, model, threads)
    engines: dict[str, GoEncoder | OnnxEncoder] = {"onnx": onnx}
    engines |= {precision: GoEncoder(cache, model, precision, threads) for precision in LEAST_COSINE}
    # In order of length, so that ONNX Runtime pads little.
    texts = sorted(samples.mixed(), key=lambda text: onnx.reference.tokenize([text])["input_ids"].shape[1])
    workloads = {
        "one at a time": [[text] for text in texts[::4]],
        f"batches of {BATCH}": [texts[i : i + BATCH] for i in range(0, len(texts), BATCH)],
    }
    passed = True
    for workload, calls in workloads.items():
        times: dict[str, list[list[float]]] = {name: [] for name in engines}
        for _ in range(ROUNDS):
            for name, engine in engines.items():
                times[name].append([engine.seconds(call) for call in calls])
                time.sleep(0.2)  # Idle threads spin for a while, and would slow the next engine.
        each = {name: np.min(rounds, axis=0).sum() / sum(map(len, calls)) for name, rounds in times.items()}
        figures = [f"{name} {1000 * cost:.1f} ms ({cost / each['onnx']:.2f}x)" for name, cost in each.items()]
        print(f"{threads} thread(s), {workload}, per text:", ", ".join(figures))
        passed &= bool(each["int8"] <= MOST_TIME * each["onnx"])  # What Open uses.
    return passed


def topics(cache: Path, model: str, threads: int) -> bool:
    """Report how often a task's own need ranks first, and in the top three, among those of its language."""
    ours = GoEncoder(cache, model, "int8", threads)
    for language, is_ascii in {"English": True, "Chinese": False}.items():
        group = [topic for topic in samples.topics() if topic[0].isascii() == is_ascii]
        needs = np.array(ours.ask([topic[0] for topic in group])["vectors"])
        scores = [np.array(ours.ask(topic[1:])["vectors"]) @ needs.T for topic in group]
        ranks = np.array([(row >= row[own]).sum() for own, rows in enumerate(scores) for row in rows])
        print(f"{language}: first {np.mean(ranks == 1):.2f}, top three {np.mean(ranks <= 3):.2f}")
    return True


def main() -> int:
    checks = {check.__name__: check for check in (accuracy, speed, topics)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    return 0 if checks[arguments.check](arguments.cache, arguments.model, arguments.threads) else 1


if __name__ == "__main__":
    sys.exit(main())
