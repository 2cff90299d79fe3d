"""Scores retrieval on the acceptance suites, for a peer or for Heed, on the same cases under the same budget.

The scorer's own code loads, plays and marks the cases. Only what a system returns is scored: tags, open questions,
checks and repeat signals are left out for all, since the peers have none.
"""

from __future__ import annotations

import argparse
import importlib
import json
import random
import secrets
import signal
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from types import ModuleType
from typing import Any

from peer import NAMES, Peer, open_peer

Record = dict[str, Any]
SEED = 1


class PeerSpace:
    """One case's memory. It keeps the user's sentences, as the scorer's baselines do."""

    def __init__(self, peer: Peer, baselines: ModuleType, surplus: int) -> None:
        self.peer, self.baselines, self.surplus = peer, baselines, surplus
        self.name = f"s{secrets.token_hex(8)}"
        self.utterances: dict[str, list[str]] = {}  # by sentence
        self.unsent: list[tuple[str, str]] = []

    def say(self, step: Record) -> None:
        if step.get("role", "user") != "user":
            return
        for sentence in filter(None, map(str.strip, self.baselines.SENTENCE.findall(step["say"]))):
            if sentence not in self.utterances:  # a repeat would only use up the peer's budget
                self.unsent.append((sentence, step["at"]))
            self.utterances.setdefault(sentence, []).append(step["id"])

    def apply(self, step: Record) -> Record:
        if self.unsent:
            self.peer.bulk(self.name, [text for text, _ in self.unsent], [at for _, at in self.unsent])
            self.unsent.clear()
        if not self.utterances:
            return {}
        # Asking for more and cutting lets a peer fill the budget as the scorer counts it.
        found = self.peer.search(self.name, step["apply"], self.surplus * step["budget"], step["at"])
        answer: Record = self.baselines.answer([{"quote": text} for text in found], step["budget"])
        # A sentence that was said twice stands for both sayings.
        quotes = [item["quote"] for item in answer["items"]]
        answer["items"] = [{"utterance": said, "quote": quote} for quote in quotes for said in self.utterances[quote]]
        return answer


def retrieval_only(case: Record, budget: int) -> Record:
    steps = [step for step in case["steps"] if "say" in step or "apply" in step]
    for step in steps:
        if "apply" in step:
            step.setdefault("budget", budget)
            step.pop("question", None)
            step["include"] = [{"text": anchor["text"], "in": anchor["in"]} for anchor in step["include"]]
    return {**case, "steps": steps}


def sample(cases: list[Record], most_bytes: int) -> list[Record]:
    """Shuffled cases that ask for retrieval, until the user's words in them reach a size."""
    cases = [case for case in cases if any("apply" in step for step in case["steps"])]
    random.Random(SEED).shuffle(cases)
    for index, case in enumerate(cases):
        most_bytes -= sum(len(s.get("say", "").encode()) for s in case["steps"] if s.get("role", "user") == "user")
        if most_bytes <= 0:
            return cases[: index + 1]
    return cases


def open_system(args: argparse.Namespace, stack: ExitStack) -> Callable[[], Any]:
    if args.heed:
        return stack.enter_context(importlib.import_module("server").started(args.heed)).new_space
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="heed-peer-")))
    folder.chmod(0o711)  # PostgreSQL may run as another user
    peer = stack.enter_context(closing(open_peer(args.peer, folder, full=True, cutoff=not args.fill)))
    baselines = importlib.import_module("baselines")
    return lambda: PeerSpace(peer, baselines, surplus=4 if args.fill else 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    system = parser.add_mutually_exclusive_group(required=True)
    system.add_argument("--heed", metavar="BINARY")
    system.add_argument("--peer", choices=NAMES, help="needs the python that install.sh prints")
    parser.add_argument("--fill", action="store_true", help="let a peer fill the budget with weak matches too")
    parser.add_argument("--budget", type=int, default=300, help="tokens, for a step that sets none (default 300)")
    parser.add_argument("--bytes", type=int, default=sys.maxsize, help="sample each suite down to this much user text")
    parser.add_argument("scorer", type=Path, help="the folder that holds run.py")
    parser.add_argument("suites", type=Path, nargs="+")
    args = parser.parse_args()
    if not (args.scorer / "run.py").is_file():
        parser.error(f"{args.scorer} holds no run.py")
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(args.scorer))
    scorer = importlib.import_module("run")

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # unwinds, so that servers end too
    errors = 0
    with ExitStack() as stack:
        new_space = open_system(args, stack)
        for path in args.suites:
            count: Counter[str] = Counter()
            for case in sample(scorer.load(path), args.bytes):
                counted, faults = scorer.play(retrieval_only(case, args.budget), new_space)
                count.update(counted)
                if counted["errors"]:
                    print(*faults, sep="\n", file=sys.stderr)
            figures = scorer.figures(count)
            shown = {name: figures[name] for name in ("cases", "passed", "recall", "leak", "tokens", "errors")}
            print(json.dumps({"suite": path.stem, "tasks": count["applies"], **shown}), flush=True)
            errors += count["errors"]
    sys.exit(1 if errors else 0)


if __name__ == "__main__":
    main()
