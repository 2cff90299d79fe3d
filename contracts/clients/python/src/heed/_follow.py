"""Follows a space's changes, as server-sent events."""

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing

import httpx

from . import types
from ._calls import FIRST_PAUSE, Call, Caller
from ._errors import Problem, RateLimited, Unreachable

# The server sends a comment every 15 seconds, so a longer silence is a dead connection.
_SILENCE = 45


async def follow(caller: Caller, after: int | None) -> AsyncGenerator[types.Change, None]:
    failures = 0
    while True:
        call = Call("events", "GET", "/v1/spaces/{space}/events", repeatable=True, query={"after": after})
        asked_to_wait = 0
        try:
            async with aclosing(caller.wire.read(await caller.open(call, _SILENCE))) as chunks:
                failures, pending = 0, b""
                async for chunk in chunks:
                    *events, pending = (pending + chunk).split(b"\n\n")
                    for event in events:
                        fields = dict(line.partition(b": ")[::2] for line in event.split(b"\n"))
                        if b"id" in fields:
                            after = int(fields[b"id"])
                        if b"data" in fields:
                            yield json.loads(fields[b"data"])
        except Problem as problem:
            if problem.status < 500 and not isinstance(problem, RateLimited):
                raise
            failures, asked_to_wait = failures + 1, problem.retry_after
        except (httpx.RequestError, Unreachable):
            failures += 1
        await caller.wire.sleep(asked_to_wait or FIRST_PAUSE * 2 ** min(failures, 6))
