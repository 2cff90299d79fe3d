"""What the benchmarks need from a peer, and how to open one."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Protocol

NAMES = ("mem0", "hindsight")
EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class Peer(Protocol):
    version: str
    setup: str

    def add(self, space: str, text: str) -> None:
        """Store one text, searchable on return."""

    def bulk(self, space: str, texts: list[str], times: list[str] | None = None) -> None:
        """Store many texts, searchable on return. `times` says when each was said, in RFC 3339."""

    def search(self, space: str, task: str, tokens: int, now: str | None = None) -> list[str]:
        """The stored texts that best match, best first, about `tokens` in all."""

    def count(self, space: str) -> int: ...

    def pids(self) -> list[int]: ...

    def close(self) -> None: ...


def open_peer(name: str, folder: Path, full: bool, cutoff: bool = True) -> Peer:
    """Open a peer on a folder.

    `full` turns on its optional ranking steps, which cost time and memory. `cutoff` keeps its default least similarity.
    """
    # install.sh fetched the models, and no timed start should wait for the hub.
    os.environ.update(HF_HUB_OFFLINE="1", HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_PROGRESS_BARS="1")
    os.environ["HF_HUB_VERBOSITY"] = "error"
    folder.mkdir(parents=True, exist_ok=True)
    if name == "mem0":
        from mem0_peer import Mem0

        return Mem0(folder.resolve(), full, cutoff)
    if name == "hindsight":
        from hindsight_peer import Hindsight

        return Hindsight(folder.resolve(), full, cutoff)
    raise ValueError(f"unknown peer {name!r}: choose {' or '.join(NAMES)}")
