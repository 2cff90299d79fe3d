"""The clients. Their methods are generated, in _operations.py."""

import copy
import re
from collections.abc import AsyncGenerator, Generator
from dataclasses import replace
from typing import Literal, Self

import httpx

from . import types
from ._calls import Caller
from ._errors import Invalid
from ._follow import follow
from ._locate import Locator
from ._operations import LIST_FIELDS, AsyncServerOperations, AsyncSpaceOperations, ServerOperations, SpaceOperations
from ._wire import AsyncWire, BlockingWire, drain

Role = Literal["read", "agent", "person", "admin"]


class _Handle:
    _caller: Caller

    def with_timeout(self, seconds: float) -> Self:
        """Returns a copy whose calls may each take so long, with their retries. It shares the connections."""
        other = copy.copy(self)
        other._caller = replace(self._caller, timeout=seconds)
        return other


class _InSpace(_Handle):
    def __init__(self, caller: Caller, name: str) -> None:
        if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}", name):
            detail = f"space name {name!r} must be 1 to 64 letters, digits, - or _, and start with a letter or digit"
            raise Invalid({"title": "", "status": 422, "code": "invalid", "detail": detail})
        self.name = name
        self._caller = replace(caller, space=name)


class Space(_InSpace, SpaceOperations):
    """One ledger."""

    def follow(self, after: int | None = None) -> Generator[types.Change, None, None]:
        """Yields each change after a revision, in order and once, and resumes after a broken connection.

        With no revision, it starts at the one that is present when the iteration begins.
        """
        return drain(follow(self._caller, after))


class AsyncSpace(_InSpace, AsyncSpaceOperations):
    """One ledger."""

    def follow(self, after: int | None = None) -> AsyncGenerator[types.Change, None]:
        """As Space.follow."""
        return follow(self._caller, after)


class Client(_Handle, ServerOperations):
    """A Heed server. Threads may share it.

    Args:
        url: The default is HEED_URL, else the local server, which is started if `heed` is on PATH.
        token: The default is HEED_TOKEN, else the local server's own.
        role: Lowers the key's role.
        timeout: Seconds for a whole call, with its retries.
        http: For TLS or proxy settings of your own.
    """

    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        *,
        role: Role | None = None,
        timeout: float = 60,
        http: httpx.Client | None = None,
    ) -> None:
        locator = Locator.of(url, token)
        self._wire = BlockingWire(http)
        self._caller = Caller(self._wire, locator, LIST_FIELDS, timeout, role)

    def space(self, name: str) -> Space:
        """A space exists from its first use."""
        return Space(self._caller, name)

    def close(self) -> None:
        self._wire.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(_Handle, AsyncServerOperations):
    """As Client, for asyncio. Use it in one event loop."""

    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        *,
        role: Role | None = None,
        timeout: float = 60,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        locator = Locator.of(url, token)
        self._wire = AsyncWire(http)
        self._caller = Caller(self._wire, locator, LIST_FIELDS, timeout, role)

    def space(self, name: str) -> AsyncSpace:
        """A space exists from its first use."""
        return AsyncSpace(self._caller, name)

    async def close(self) -> None:
        await self._wire.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
