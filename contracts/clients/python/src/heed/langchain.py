"""Middleware for LangChain's agents.

agent = create_agent(model, tools, middleware=[HeedMiddleware(space="shop")])
agent.invoke({"messages": [...]}, {"configurable": {"heed_speaker": "user-17", "thread_id": "chat-4"}})
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import asdict, replace
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage
from langgraph.config import get_config

from . import types
from ._calls import Caller
from ._client import AsyncClient, AsyncSpace, Client
from ._errors import HeedError
from ._exchange import Exchange, Message, Report, Settings
from ._memory import Memory, RecentMemory
from ._wire import ThreadedWire, finish

__all__ = ["HeedMiddleware", "Memory", "Report"]


class HeedMiddleware(AgentMiddleware[Any, Any, Any]):
    """Records each human turn, adds what applies to it, checks the reply, and asks again if it breaks a hard item.

    A request names its own `heed_space`, `heed_speaker` and `heed_conversation`, in its context or
    under `configurable`. The conversation is otherwise the `thread_id`, or a hash of the first human turn.

    Args:
        client: Serves both invoke and ainvoke. An AsyncClient serves ainvoke alone, and needs no threads.
        space: For a request that names none.
        deadline: Seconds that Heed may take before a model call, and again for the check.
        retries: How often to ask the model again.
        fail_closed: Raise when Heed cannot be asked, or the last reply still breaks a hard item.
        report_only: Record and check, and change no request or reply.
        memory: Keeps prompt prefixes stable. The default lasts as long as the process.
        on_report: Is told of each reply. The report is also in the reply's `response_metadata["heed"]`.
    """

    def __init__(
        self,
        client: Client | AsyncClient | None = None,
        *,
        space: str | None = None,
        deadline: float = 2,
        retries: int = 2,
        fail_closed: bool = False,
        report_only: bool = False,
        memory: Memory | None = None,
        on_report: Callable[[Report], object] | None = None,
    ) -> None:
        super().__init__()
        if deadline <= 0 or retries < 0:
            raise ValueError("deadline must be above 0, and retries cannot be negative")
        self._client, self._space = client or Client(), space
        memory = RecentMemory() if memory is None else memory
        self._settings = Settings(deadline, retries, fail_closed, report_only, memory, on_report)

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        if isinstance(self._client, AsyncClient):
            raise HeedError("an AsyncClient serves only ainvoke and astream; give the middleware a Client")

        async def ask(changed: ModelRequest[Any]) -> ModelResponse[Any]:
            return handler(changed)

        return finish(self._run(self._client._caller, request, ask))

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any]:
        caller = self._client._caller
        if isinstance(self._client, Client):
            caller = replace(caller, wire=ThreadedWire(self._client._wire.http))
        return await self._run(caller, request, handler)

    async def _run(
        self, caller: Caller, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any]:
        space = _named(request, "heed_space") or self._space
        if not space:
            raise HeedError("no space is named; pass space= to HeedMiddleware, or heed_space with the request")
        speaker = _named(request, "heed_speaker")
        conversation = _named(request, "heed_conversation") or _named(request, "thread_id")
        exchange = Exchange(self._settings, AsyncSpace(caller, space), speaker, conversation, [*map(_read, request.messages)])
        response = await exchange.run(
            lambda added: handler(request.override(messages=_spliced(request.messages, added))), _drafts
        )
        for message in response.result:
            if isinstance(message, AIMessage):
                message.response_metadata["heed"] = asdict(exchange.report)
        return response


def _named(request: ModelRequest[Any], key: str) -> str:
    context = request.runtime.context
    value = context.get(key) if isinstance(context, Mapping) else getattr(context, key, None)
    if value is None:
        value = get_config().get("configurable", {}).get(key)
    return "" if value is None else str(value)


def _read(message: AnyMessage) -> Message:
    # LangChain's own middleware puts its summaries in human messages, and marks them so.
    if isinstance(message, HumanMessage) and "lc_source" not in message.additional_kwargs:
        return Message("human", _text(message))
    if isinstance(message, AIMessage):
        return Message("assistant", _text(message))
    if isinstance(message, ToolMessage):
        return Message("tool", message.tool_call_id)
    return Message("other", "")


def _text(message: AnyMessage) -> str:
    return "\n\n".join(block["text"] for block in message.content_blocks if block["type"] == "text")


def _spliced(messages: list[AnyMessage], added: dict[int, str]) -> list[AnyMessage]:
    spliced: list[AnyMessage] = []
    for index, message in enumerate(messages):
        text = added.get(index)
        if not text:
            spliced.append(message)
        elif isinstance(message, ToolMessage):
            spliced += [message, HumanMessage(text)]
        elif isinstance(message.content, str):
            spliced.append(message.model_copy(update={"content": f"{message.content}\n\n{text}"}))
        else:
            spliced.append(message.model_copy(update={"content": [*message.content, {"type": "text", "text": text}]}))
    return spliced


def _drafts(response: ModelResponse[Any]) -> list[str | types.ToolCall]:
    drafts: list[str | types.ToolCall] = []
    for message in response.result:
        if isinstance(message, AIMessage):
            if text := _text(message).strip():
                drafts.append(text)
            for call in message.tool_calls:
                drafts.append({"name": call["name"], "arguments": call["args"]})
    return drafts
