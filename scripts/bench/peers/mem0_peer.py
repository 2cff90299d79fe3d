"""mem0 as a library in this process, with its default store and no LLM."""

from __future__ import annotations

import logging
import os
import sys
from importlib.metadata import version
from pathlib import Path

from peer import EMBEDDER

# mem0 takes a number of results, not of tokens: 500 tokens are 30 short sentences.
RESULTS_PER_TOKEN = 30 / 500


class Mem0:
    def __init__(self, folder: Path, full: bool, cutoff: bool) -> None:
        self.cutoff = {} if cutoff else {"threshold": 0.0}
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=str(folder))
        if not full:
            # mem0 has no switch for hybrid search: it uses these packages if it can import them.
            sys.modules.update(spacy=None, fastembed=None)  # type: ignore[call-overload]
            logging.getLogger("mem0").setLevel(logging.ERROR)  # it would say that they are missing
        from mem0 import Memory

        store = {"path": str(folder / "qdrant"), "on_disk": True, "embedding_model_dims": 384}
        self.memory = Memory.from_config(
            {
                "vector_store": {"provider": "qdrant", "config": store},
                "embedder": {"provider": "huggingface", "config": {"model": EMBEDDER}},
                # A client is always built, but infer=False never calls it.
                "llm": {"provider": "openai", "config": {"api_key": "unused"}},
                "history_db_path": str(folder / "history.db"),
            }
        )
        if full:
            from fastembed import SparseTextEmbedding

            # This model's download holds only stop words, and mem0 drops those with spaCy beforehand.
            bm25 = SparseTextEmbedding("Qdrant/bm25", cache_dir=str(folder), specific_model_path=str(folder))
            self.memory.vector_store._bm25_encoder = bm25
        self.version = version("mem0ai")
        search = "hybrid search with spaCy and BM25" if full else "vector search alone"
        self.setup = f"A library with local Qdrant on disk, {EMBEDDER} on PyTorch, {search}, no reranker, infer=False."

    def add(self, space: str, text: str) -> None:
        self.memory.add(text, user_id=space, infer=False)

    def bulk(self, space: str, texts: list[str], times: list[str] | None = None) -> None:
        self.memory.add([{"role": "user", "content": text} for text in texts], user_id=space, infer=False)

    def search(self, space: str, task: str, tokens: int, now: str | None = None) -> list[str]:
        wanted = max(1, round(tokens * RESULTS_PER_TOKEN))
        found = self.memory.search(task, filters={"user_id": space}, top_k=wanted, **self.cutoff)
        return [result["memory"] for result in found["results"]]

    def count(self, space: str) -> int:
        return len(self.memory.get_all(filters={"user_id": space}, top_k=sys.maxsize // 8)["results"])

    def pids(self) -> list[int]:
        return [os.getpid()]

    def close(self) -> None:
        self.memory.vector_store.client.close()
        self.memory.close()
