"""One model call under Heed: record, apply, check and retry. It knows no framework."""

import hashlib
import json
import time
import uuid
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from . import types
from ._client import AsyncSpace
from ._errors import Forbidden, HeedError, Invalid, StillBroken, Unauthorized
from ._memory import Memory

R = TypeVar("R")
Verdict = Literal["pass", "warn", "unknown", "unavailable", "fail"]
Voice = Literal["human", "assistant", "tool", "other"]

_BEST_FIRST: tuple[Verdict, ...] = ("pass", "warn", "unknown", "unavailable", "fail")
# Heed's reader knows this heading, and never takes what follows it for the person's words.
_HEADING = "On record (Heed):\n"
_SUPERSEDES = "This list takes the place of earlier ones."
_MAX_UTTERANCE_BYTES = 256 << 10


@dataclass
class Report:
    """How one reply stood. It holds no one's words."""

    space: str
    conversation: str
    verdict: Verdict = "pass"
    broken: list[str] = field(default_factory=list)
    retries: int = 0
    # Why Heed could not be asked.
    problem: str = ""


@dataclass(frozen=True)
class Settings:
    deadline: float
    retries: int
    fail_closed: bool
    report_only: bool
    memory: Memory
    on_report: Callable[[Report], object] | None


@dataclass(frozen=True)
class Message:
    voice: Voice
    # For a tool's result this is the id of the call, since frameworks shorten old results.
    text: str


def _digest(*fields: str) -> str:
    return hashlib.sha256(json.dumps(fields).encode()).hexdigest()[:32]


def _fits(text: str) -> bool:
    return len(text.encode()) <= _MAX_UTTERANCE_BYTES


class Exchange:
    def __init__(self, settings: Settings, space: AsyncSpace, speaker: str, conversation: str, messages: list[Message]) -> None:
        self._settings, self._space, self._speaker, self._messages = settings, space, speaker, messages
        # Each key is a hash of the history up to a message that something may be added to.
        self._keys: dict[int, str] = {}
        self._task, key = "", _digest(space.name, speaker, conversation)
        for index, message in enumerate(messages):
            if message.voice != "other":
                key = _digest(key, message.voice, message.text)
            if message.voice in ("human", "tool"):
                self._keys[index] = key
            if message.voice == "human" and _fits(message.text):
                self._task, conversation = message.text, conversation or "chat-" + key[:12]
        self._last = max(self._keys, default=-1)
        self._lists = {index: settings.memory.get("list/" + key) or "" for index, key in self._keys.items()}
        self._feedback = {index: settings.memory.get("feedback/" + key) or "" for index, key in self._keys.items()}
        self._due, self._concluded = 0.0, False
        self.report = Report(space.name, conversation)

    async def run(self, ask: Callable[[dict[int, str]], Awaitable[R]], drafts: Callable[[R], list[str | types.ToolCall]]) -> R:
        """Calls `ask` with the texts to add to the messages, by index, until a reply may stand."""
        settings = self._settings
        try:
            await self._guarded(self._prepare())
            while True:
                reply = await ask(self._additions())
                feedback = await self._guarded(self._judge(drafts(reply)))
                if not feedback or settings.report_only:
                    return reply
                if self.report.retries >= settings.retries or self._last < 0:
                    if settings.fail_closed:
                        raise StillBroken(self.report.broken)
                    return reply
                self.report.retries += 1
                self._keep("feedback", self._feedback, feedback)
        finally:
            if settings.on_report and self._concluded:
                settings.on_report(self.report)

    async def _guarded(self, step: Awaitable[str | None]) -> str | None:
        self._due = time.monotonic() + self._settings.deadline
        try:
            return await step
        except (Unauthorized, Forbidden, Invalid):
            raise  # the caller's own mistake, which going on would hide
        except HeedError as error:
            self._concluded = True
            self.report.problem = getattr(error, "code", "") or "unreachable"
            self._worsen("unavailable")
            if self._settings.fail_closed and not self._settings.report_only:
                raise
            return None

    @property
    def _heed(self) -> AsyncSpace:
        return self._space.with_timeout(self._due - time.monotonic())

    @property
    def _wait_ms(self) -> int:
        return min(int(self._settings.deadline * 500), 300_000)

    def _additions(self) -> dict[int, str]:
        texts = {index: "\n\n".join(filter(None, (self._lists[index], self._feedback[index]))) for index in self._keys}
        return {} if self._settings.report_only else {index: text for index, text in texts.items() if text}

    def _keep(self, kind: str, texts: dict[int, str], text: str) -> None:
        if texts[self._last] != text:
            texts[self._last] = self._settings.memory[f"{kind}/{self._keys[self._last]}"] = text

    def _worsen(self, verdict: Verdict) -> None:
        self.report.verdict = max(self.report.verdict, verdict, key=_BEST_FIRST.index)

    async def _prepare(self) -> None:
        """For a new human turn, records the words and adds the list if that has changed. A tool loop adds nothing."""
        if self._last < 0 or self._messages[self._last].voice != "human":
            return
        await self._record()
        if self._settings.report_only:
            return
        applied = await self._heed.apply(self._task, conversation=self.report.conversation, wait_ms=self._wait_ms)
        earlier = [text for index, text in self._lists.items() if text and index != self._last]
        fresh = applied["prompt"]
        if earlier:
            fresh = fresh or _HEADING + "Nothing applies now.\n"
            fresh = "" if fresh == earlier[-1].removesuffix(_SUPERSEDES) else fresh + _SUPERSEDES
        self._keep("list", self._lists, fresh)
        self._keep("feedback", self._feedback, "")

    async def _record(self) -> None:
        """Says the human turns since the model last spoke, after what it said then."""
        first = self._last
        while first > 0 and self._messages[first].voice not in ("assistant", "tool"):
            first -= 1
        turn, conversation = self._turn_id(), self.report.conversation
        for index in range(first, self._last + 1):
            message, name = self._messages[index], f"{turn}-{index - first}"
            if message.voice == "human" and message.text.strip():
                await self._heed.say(message.text, id=name, speaker=self._speaker or None, conversation=conversation)
            elif message.voice == "assistant" and message.text.strip() and _fits(message.text):
                await self._heed.say(message.text, id=name, role="assistant", conversation=conversation)

    def _turn_id(self) -> str:
        """The same history twice running is a retry. After another turn it is said anew, and may revive an old value."""
        slot, key = "turn/" + _digest(self.report.space, self._speaker, self.report.conversation), self._keys[self._last]
        latest, _, turn = (self._settings.memory.get(slot) or "").partition(" ")
        if latest != key:
            turn = uuid.uuid4().hex
            self._settings.memory[slot] = f"{key} {turn}"
        return turn

    async def _judge(self, drafts: list[str | types.ToolCall]) -> str:
        """Checks a reply, and returns what to tell the model if it breaks a hard item."""
        self._concluded, self.report.broken = True, []
        self.report.verdict = "unavailable" if self.report.problem else "pass"
        broken: dict[str, str] = {}
        for draft in drafts:
            checked = await self._heed.check(
                draft if isinstance(draft, str) else None,
                tool_call=None if isinstance(draft, str) else draft,
                surface="reply" if isinstance(draft, str) else None,
                task=self._task,
                conversation=self.report.conversation,
                wait_ms=self._wait_ms,
            )
            self._worsen(checked["verdict"])
            for result in checked["results"]:
                item = result["item"]
                if result["outcome"] == "broken" and item.get("strength") in ("must", "must_not"):
                    broken[item["id"]] = f"- {item['quote']} ({result.get('reason', '')})".replace("\n", " ")
            self.report.broken = list(broken)
        if not broken:
            return ""
        return _HEADING + "An earlier answer here was held back, since it broke:\n" + "\n".join(broken.values()) + "\n"
