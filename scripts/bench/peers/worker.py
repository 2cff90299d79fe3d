"""Times one peer for the benchmark's driver: a line of JSON in, a line of JSON out.

    PYTHON worker.py mem0|hindsight FOLDER

PYTHON is what install.sh prints. A peer runs in its quick set-up, or with HEED_PEERS=full in its full one.
"""

from __future__ import annotations

import json
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, TextIO

from peer import NAMES, Peer, open_peer


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def answer(peer: Peer, order: dict[str, Any]) -> dict[str, Any]:
    results: list[int] = []

    def add(text: str) -> None:
        peer.add(order["space"], text)

    def search(task: str) -> None:
        results.append(len(peer.search(order["space"], task, order["tokens"])))

    def turn(text: str, task: str) -> None:
        add(text)
        search(task)

    match order["op"]:
        case "describe":
            return {"version": peer.version, "setup": peer.setup}
        case "add":
            return {"seconds": [seconds(partial(add, text)) for text in order["texts"]]}
        case "bulk":
            return {"seconds": [seconds(partial(peer.bulk, order["space"], order["texts"]))]}
        case "search":
            return {"seconds": [seconds(partial(search, task)) for task in order["texts"]], "results": results}
        case "turn":
            pairs = list(zip(order["texts"], order["tasks"], strict=True))
            return {"seconds": [seconds(partial(turn, *pair)) for pair in pairs], "results": results}
        case "count":
            return {"count": peer.count(order["space"])}
        case "pids":
            return {"pids": peer.pids()}
    raise ValueError(f"unknown op {order['op']!r}")


def failure(error: Exception) -> dict[str, str]:
    return {"error": f"{type(error).__name__}: {error}"}


def claim_stdout() -> TextIO:
    """Keep standard output for answers, and send what libraries print to standard error."""
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    return answers


def main() -> None:
    if len(sys.argv) != 3 or sys.argv[1] not in NAMES:
        sys.exit(__doc__)
    answers = claim_stdout()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # unwinds, so that the peer's servers end too
    try:
        peer = open_peer(sys.argv[1], Path(sys.argv[2]), full=os.environ.get("HEED_PEERS") == "full")
    except Exception as error:  # noqa: BLE001 (the driver is told of every failure)
        print(json.dumps(failure(error)), file=answers)
        sys.exit(1)
    with closing(peer):
        for line in sys.stdin:
            try:
                reply = answer(peer, json.loads(line))
            except Exception as error:  # noqa: BLE001 (the driver is told of every failure)
                reply = failure(error)
            print(json.dumps(reply), file=answers)


if __name__ == "__main__":
    main()
