"""Hindsight as a server with no LLM, reached through its own client."""

from __future__ import annotations

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path

from peer import EMBEDDER
from postgres import Postgres, free_port

RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
BATCH = 500
START_SECONDS = 600


class Hindsight:
    def __init__(self, folder: Path, full: bool, cutoff: bool) -> None:
        with ExitStack() as started:
            self.postgres = Postgres(folder)
            started.callback(self.postgres.close)
            port, log = free_port(), folder / "server.log"
            self.server = serve(port, self.postgres.url, full, cutoff, log)
            started.callback(stop, self.server)
            import hindsight_client  # here, so that it loads while the server starts

            self.client = hindsight_client.Hindsight(base_url=f"http://127.0.0.1:{port}", timeout=1800)
            started.callback(self.client.close)
            wait_for(self.server, port, log)
            self.started = started.pop_all()
        self.version = version("hindsight-api-slim")
        ranking = f"reranked by {RERANKER}" if full else "rank fusion with no reranker"
        self.setup = f"A server with its embedded PostgreSQL, {EMBEDDER} on PyTorch, {ranking}, LLM provider none."

    def add(self, space: str, text: str) -> None:
        self.client.retain(space, text)

    def bulk(self, space: str, texts: list[str], times: list[str] | None = None) -> None:
        items = [{"content": text} for text in texts]
        for item, said_at in zip(items, times or []):
            item["timestamp"] = said_at
        for start in range(0, len(items), BATCH):
            self.client.retain_batch(space, items[start : start + BATCH])

    def search(self, space: str, task: str, tokens: int, now: str | None = None) -> list[str]:
        found = self.client.recall(space, task, max_tokens=tokens, query_timestamp=now)
        return [result.text for result in found.results]

    def count(self, space: str) -> int:
        return int(self.client.list_memories(space, limit=1).total)

    def pids(self) -> list[int]:
        return family(self.server.pid) + family(self.postgres.pid())

    def close(self) -> None:
        self.started.close()


def serve(port: int, database: str, full: bool, cutoff: bool, log: Path) -> subprocess.Popen[bytes]:
    settings = {
        "HOST": "127.0.0.1",
        "PORT": str(port),
        "DATABASE_URL": database,
        "LLM_PROVIDER": "none",
        "EMBEDDINGS_LOCAL_MODEL": EMBEDDER,
        "RERANKER_PROVIDER": "local" if full else "rrf",
        "RERANKER_LOCAL_MODEL": RERANKER,
        "RERANKER_LOCAL_BUCKET_BATCHING": "true",
        "LOG_LEVEL": "warning",
    }
    if not cutoff:
        settings["SEMANTIC_MIN_SIMILARITY"] = "0"
    environment = {f"HINDSIGHT_API_{name}": value for name, value in settings.items()}
    environment["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"  # or a library of its fetches a price list
    with log.open("wb") as output:
        return subprocess.Popen(
            [Path(sys.executable).with_name("hindsight-api")],
            env={**os.environ, **environment},
            cwd=log.parent,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )


def wait_for(server: subprocess.Popen[bytes], port: int, log: Path) -> None:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        try:
            socket.create_connection(("127.0.0.1", port)).close()
            return
        except ConnectionRefusedError:
            time.sleep(0.02)
    raise RuntimeError(f"hindsight-api did not start: {log.read_text(errors='replace')[-2000:]}")


def stop(server: subprocess.Popen[bytes]) -> None:
    server.terminate()
    try:
        server.wait(30)
    except subprocess.TimeoutExpired:
        server.kill()
        server.wait()


def family(pid: int) -> list[int]:
    """A process and its descendants."""
    found = [pid]
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        try:
            children = listing.read_text().split()
        except OSError:  # the thread has ended
            continue
        for child in children:
            found += family(int(child))
    return found
