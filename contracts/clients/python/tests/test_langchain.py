import asyncio
import socket
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pytest
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.checkpoint.memory import InMemorySaver

import heed
from heed.langchain import HeedMiddleware, Report

BAN = 'Never use the word "synergy".'
Ask = Callable[..., Any]


class Scripted(BaseChatModel):
    """Gives the replies in turn, and repeats the last. One that starts with $ is a call of the shell."""

    replies: list[str]
    heard: list[list[str]] = []

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, *_: Any, **__: Any) -> "Scripted":
        return self

    def _generate(self, messages: list[BaseMessage], *_: Any, **__: Any) -> ChatResult:
        text = self.replies[min(len(self.heard), len(self.replies) - 1)]
        self.heard.append([f"{message.type}: {message.content}" for message in messages])
        call = {"name": "shell", "args": {"command": text[1:]}, "id": uuid.uuid4().hex}
        return ChatResult(
            generations=[ChatGeneration(message=AIMessage("", tool_calls=[call]) if text[0] == "$" else AIMessage(text))]
        )


@pytest.fixture(params=["sync", "async"])
def ask(request: pytest.FixtureRequest) -> Ask:
    def invoke(agent: Any, text: str, context: object = None, **configurable: str) -> Any:
        state, config = {"messages": [{"role": "user", "content": text}]}, {"configurable": configurable}
        if request.param == "sync":
            return agent.invoke(state, config, context=context)["messages"][-1]
        return asyncio.run(agent.ainvoke(state, config, context=context))["messages"][-1]

    return invoke


def agent_in(space: heed.Space, model: Scripted, **settings: Any) -> Any:
    settings.setdefault("deadline", 60)
    return create_agent(model, middleware=[HeedMiddleware(space=space.name, **settings)])


def test_a_broken_reply_is_asked_for_again(space: heed.Space, ask: Ask) -> None:
    model = Scripted(replies=["Pure synergy.", "Pure teamwork."])
    reply = ask(agent_in(space, model), BAN)
    report = reply.response_metadata["heed"]
    assert (reply.content, report["verdict"], report["retries"]) == ("Pure teamwork.", "pass", 1)
    assert "On record (Heed)" in model.heard[0][0]
    assert "held back" in model.heard[1][0]


def test_a_tool_loop_records_once_keeps_its_prefix_and_runs_no_forbidden_call(space: heed.Space, ask: Ask) -> None:
    ran: list[str] = []

    def shell(command: str) -> str:
        """Runs a command."""
        ran.append(command)
        return "Always use tabs."

    model = Scripted(replies=["$git status", "$git push origin main", "$git push origin fix", "Done."])
    memory: dict[str, str] = {}
    saver, turns = InMemorySaver(), ["Never push to main.", "Thanks!", "Never use emoji."]
    for text in turns:  # each in a new agent, as after a restart
        agent = create_agent(model, [shell], middleware=[HeedMiddleware(deadline=60, memory=memory)], checkpointer=saver)
        ask(agent, text, heed_space=space.name, heed_speaker="user-7", thread_id="c1")
    assert ran == ["git status", "git push origin fix"]
    for before, after in pairwise(model.heard):
        assert after[: len(before)] == before
    assert [str(prompt).count("Required:") for prompt in model.heard] == [1, 1, 1, 1, 1, 2]
    said = [space.utterance(change["utterance"]) for change in space.iter_changes()]
    own = [(turn["speaker"], turn["conversation"], turn["text"]) for turn in said if turn["role"] == "user"]
    assert own == [("user-7", "c1", text) for text in turns]


def test_a_retry_is_recorded_once_and_a_return_to_old_words_again(client: heed.Client, space: heed.Space, ask: Ask) -> None:
    @dataclass
    class Context:
        heed_space: str
        heed_conversation: str = "c1"

    agent, named = agent_in(space, Scripted(replies=["Noted."])), client.space(space.name + "-2")
    for limit in (90, 90, 70, 90):
        ask(agent, f"Keep it under {limit} euros.", Context(named.name))
    assert (space.changes()["total"], named.changes()["total"]) == (0, 3)


def test_a_reply_that_stays_broken_goes_through_unless_it_fails_closed(space: heed.Space, ask: Ask) -> None:
    model = Scripted(replies=["Pure synergy."])
    assert ask(agent_in(space, model, retries=1), BAN).response_metadata["heed"]["verdict"] == "fail"
    assert len(model.heard) == 2
    with pytest.raises(heed.StillBroken):
        ask(agent_in(space, model, fail_closed=True), BAN)


def test_report_only_changes_nothing(space: heed.Space, ask: Ask) -> None:
    model = Scripted(replies=["Pure synergy."])
    reports: list[Report] = []
    reply = ask(agent_in(space, model, report_only=True, fail_closed=True, on_report=reports.append), BAN)
    assert (reply.content, model.heard) == ("Pure synergy.", [["human: " + BAN]])
    assert [(report.verdict, report.broken) for report in reports] == [("fail", ["1.1"])]


def test_a_silent_heed_is_given_up_on_at_the_deadline(space: heed.Space, ask: Ask) -> None:
    model = Scripted(replies=["Hi."])
    with socket.create_server(("127.0.0.1", 0)) as silent:
        late = {"client": heed.Client(f"http://127.0.0.1:{silent.getsockname()[1]}", "token"), "deadline": 0.05}
        with pytest.raises(heed.Unreachable):
            ask(agent_in(space, model, fail_closed=True, **late), "Hello")
        assert model.heard == []
        reply = ask(agent_in(space, model, **late), "Hello")
    assert (reply.content, reply.response_metadata["heed"]["verdict"]) == ("Hi.", "unavailable")


def test_a_wrong_key_is_not_hidden_by_failing_open(space: heed.Space, ask: Ask) -> None:
    with pytest.raises(heed.Unauthorized):
        ask(agent_in(space, Scripted(replies=["Hi."]), client=heed.Client(token="wrong")), "Hello")


def test_with_an_async_client(space: heed.Space) -> None:
    async def use() -> Any:
        async with heed.AsyncClient() as client:
            agent = agent_in(space, Scripted(replies=["Pure synergy.", "Pure teamwork."]), client=client)
            return await agent.ainvoke({"messages": [{"role": "user", "content": [{"type": "text", "text": BAN}]}]})

    assert asyncio.run(use())["messages"][-1].content == "Pure teamwork."
