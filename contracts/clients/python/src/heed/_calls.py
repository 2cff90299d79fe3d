"""Sends a call, and tries again where that cannot make a second entry."""

import json
import time
import uuid
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import quote

import httpx

from ._errors import HeedError, Problem, RateLimited, Unavailable, Unreachable, problem_of
from ._locate import Locator
from ._wire import Wire

FIRST_PAUSE = 0.05
_ATTEMPTS = 5
_LONGEST_PAUSE = 10


@dataclass(frozen=True)
class Call:
    id: str
    method: str
    path: str
    # No harm is done if the server gets it twice, with one Idempotency-Key.
    repeatable: bool
    segments: dict[str, Any] = field(default_factory=dict)
    query: dict[str, Any] = field(default_factory=dict)
    headers: dict[str, Any] = field(default_factory=dict)
    body: Any = None


@dataclass(frozen=True)
class Caller:
    wire: Wire
    locator: Locator
    list_fields: frozenset[str]
    # Seconds for a whole call, with its retries.
    timeout: float
    role: str | None
    space: str = ""

    async def json(self, call: Call) -> Any:
        text = await self.text(call)
        try:
            return json.loads(text, object_hook=self._with_empty_lists)
        except ValueError as error:
            raise HeedError(f"the answer to {call.id} is not Heed's: {error}") from error

    async def rows(self, call: Call, key: str) -> AsyncGenerator[Any, None]:
        while True:
            page = await self.json(call)
            for row in page[key]:
                yield row
            if not page.get("next"):
                return
            call = replace(call, query=call.query | {"after": page["next"]})

    async def text(self, call: Call) -> str:
        call, deadline, attempt = _identified(call), time.monotonic() + self.timeout, 0
        while True:
            attempt += 1
            try:
                return (await self._whole(await self.open(call, deadline - time.monotonic()))).decode()
            except (Problem, httpx.RequestError) as error:
                pause = getattr(error, "retry_after", 0) or FIRST_PAUSE * 2 ** (attempt - 1)
                bearable = pause <= min(_LONGEST_PAUSE, deadline - time.monotonic())
                if attempt < _ATTEMPTS and bearable and _may_retry(call, error):
                    await self.wire.sleep(pause)
                elif isinstance(error, Problem):
                    raise
                else:
                    raise Unreachable(f"Heed did not answer {call.id}: {error!r}") from error

    async def open(self, call: Call, patience: float) -> httpx.Response:
        """Makes one attempt, and returns a response whose body is still to be read."""
        started = time.monotonic()
        url, token = await self.locator.locate(self.wire, patience)
        patience -= time.monotonic() - started
        if patience <= 0:
            raise httpx.ConnectTimeout("the deadline has passed")
        segments = {name: _segment(name, value) for name, value in ({"space": self.space} | call.segments).items()}
        headers = _given({"Authorization": f"Bearer {token}", "Heed-Role": self.role} | call.headers)
        request = httpx.Request(
            call.method,
            url + call.path.format_map(segments),
            params={name: ",".join(value) if isinstance(value, list) else value for name, value in _given(call.query).items()},
            headers={name: str(value) for name, value in headers.items()},
            json=_given(call.body) if isinstance(call.body, dict) else call.body,
            extensions={"timeout": httpx.Timeout(patience).as_dict()},
        )
        response = await self.wire.open(request)
        if not response.is_success:
            raise problem_of(response.status_code, response.headers.get("Retry-After", ""), await self._whole(response))
        return response

    async def _whole(self, response: httpx.Response) -> bytes:
        return b"".join([chunk async for chunk in self.wire.read(response)])

    def _with_empty_lists(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {name: [] if value is None and name in self.list_fields else value for name, value in fields.items()}


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _segment(name: str, value: object) -> str:
    # A URL drops these, and erasing an utterance called ".." would erase its space.
    if name != "space" and value in ("", ".", ".."):
        raise HeedError(f"{name} cannot be {value!r}")
    return quote(str(value), safe="")


def _identified(call: Call) -> Call:
    """Gives a write the ids by which the server knows its retries."""

    def named(utterance: dict[str, Any]) -> dict[str, Any]:
        return utterance | {"id": utterance.get("id") or uuid.uuid4().hex}

    body = call.body
    if call.id == "say":
        body = named(body)
    elif call.id == "say-all":
        body = body | {"utterances": [named(utterance) for utterance in body["utterances"]]}
    if call.method == "GET":
        return call
    return replace(call, body=body, headers=call.headers | {"Idempotency-Key": uuid.uuid4().hex})


def _may_retry(call: Call, error: Exception) -> bool:
    if isinstance(error, RateLimited | httpx.ConnectError | httpx.ConnectTimeout):
        return True  # nothing was done
    return call.repeatable and isinstance(error, Unavailable | httpx.RequestError)
