"""The only code that differs between the sync and async clients.

All logic is written once, as coroutines over a Wire. BlockingWire never suspends, so
`finish` runs such a coroutine to its end in one step, with no event loop.
"""

import asyncio
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator
from typing import Protocol, TypeVar, cast

import httpx

T = TypeVar("T")

# A token for the local server must not pass through the proxy that the environment names.
_LOOPBACK = ("all://127.0.0.1", "all://localhost", "all://[::1]")


class Wire(Protocol):
    async def open(self, request: httpx.Request) -> httpx.Response: ...

    def read(self, response: httpx.Response) -> AsyncGenerator[bytes, None]:
        """Yields the body as it comes, and closes the response."""

    async def sleep(self, seconds: float) -> None: ...

    async def block(self, work: Callable[[], T]) -> T: ...


class BlockingWire:
    def __init__(self, http: httpx.Client | None) -> None:
        self.http = http or httpx.Client(mounts=dict.fromkeys(_LOOPBACK))

    async def open(self, request: httpx.Request) -> httpx.Response:
        return self.http.send(request, stream=True, follow_redirects=False)

    async def read(self, response: httpx.Response) -> AsyncGenerator[bytes, None]:
        try:
            for chunk in response.iter_bytes():
                yield chunk
        finally:
            response.close()

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    async def block(self, work: Callable[[], T]) -> T:
        return work()


class AsyncWire:
    def __init__(self, http: httpx.AsyncClient | None) -> None:
        self.http = http or httpx.AsyncClient(mounts=dict.fromkeys(_LOOPBACK))

    async def open(self, request: httpx.Request) -> httpx.Response:
        return await self.http.send(request, stream=True, follow_redirects=False)

    async def read(self, response: httpx.Response) -> AsyncGenerator[bytes, None]:
        try:
            async for chunk in response.aiter_bytes():
                yield chunk
        finally:
            await response.aclose()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def block(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)


class ThreadedWire(BlockingWire):
    """Lets async code use a sync client's connections, which belong to no event loop. It reads each body whole."""

    async def open(self, request: httpx.Request) -> httpx.Response:
        return await asyncio.to_thread(self.http.send, request, follow_redirects=False)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def block(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)


def finish(work: Awaitable[T]) -> T:
    try:
        next(work.__await__())
    except StopIteration as done:
        return cast(T, done.value)
    raise RuntimeError("a blocking call was suspended")


def drain(rows: AsyncGenerator[T, None]) -> Generator[T, None, None]:
    try:
        while True:
            yield finish(anext(rows))
    except StopAsyncIteration:
        return
    finally:
        finish(rows.aclose())
