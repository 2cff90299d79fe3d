"""`heed proxy`, through the official openai and anthropic SDKs."""

import json
import os
import queue
import re
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import anthropic
import openai
import pytest

import heed
from standin import StandIn

BAN = 'Never use the word "synergy".'
MODEL = os.environ.get("HEED_TEST_LLM_MODEL", "m")


class Proxy:
    def __init__(self, url: str, key: str) -> None:
        self.openai = openai.OpenAI(base_url=url + "/v1", api_key=key)
        self.anthropic = anthropic.Anthropic(base_url=url, api_key=key)
        self.reports: queue.Queue[dict[str, Any]] = queue.Queue()

    def report(self, space: heed.Space) -> dict[str, Any]:
        while (report := self.reports.get(timeout=60))["space"] != space.name:
            pass
        return report

    def collect(self, output: Any) -> None:
        pending = ""
        for line in output:
            pending += line
            if line.rstrip().endswith("}"):
                self.reports.put(json.loads(pending))
                pending = ""


@contextmanager
def running(upstream: str, *flags: str, key: str = "upstream-key") -> Iterator[Proxy]:
    command = ["heed", "proxy", "--json", "--listen", "127.0.0.1:0", "--deadline", "1m", "--upstream", upstream, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            announced = process.stderr.readline()
            url = re.search(r"http://\S+", announced)
            assert url, announced
            proxy = Proxy(url.group(), key)
            threading.Thread(target=proxy.collect, args=[process.stdout], daemon=True).start()
            with proxy.openai, proxy.anthropic:
                yield proxy
        finally:
            process.terminate()
            process.wait()


@dataclass
class Way:
    api: str
    streamed: bool
    # Reads a stream's events itself. OpenAI's helpers refuse a reply cut at max_tokens, and
    # need the content_index that llama.cpp leaves out.
    raw: bool = False

    def ask(self, proxy: Proxy, space: heed.Space, *turns: str) -> str:
        """Returns the reply's text, or $ and the command that it calls."""
        history = [{"role": ("user", "assistant")[index % 2], "content": text} for index, text in enumerate(turns)]
        headers = {"Heed-Space": space.name, "Heed-Speaker": "user-7", "Heed-Conversation": "c1"}
        more = {"novel": [1], "temperature": 0}
        return str(getattr(self, self.api)(proxy, history, model=MODEL, extra_headers=headers, extra_body=more))

    def send(self, resource: Any, final: str, **request: Any) -> Any:
        if not self.streamed:
            return resource.create(**request)
        with resource.stream(**request) as stream:
            return getattr(stream, final)()

    def chat(self, proxy: Proxy, history: Any, **request: Any) -> Any:
        if self.streamed and self.raw:
            chunks = proxy.openai.chat.completions.create(messages=history, max_tokens=6, stream=True, **request)
            return "".join(choice.delta.content or "" for chunk in chunks for choice in chunk.choices)
        reply = self.send(proxy.openai.chat.completions, "get_final_completion", messages=history, max_tokens=6, **request)
        message = reply.choices[0].message
        return message.content or "$" + json.loads(message.tool_calls[0].function.arguments)["command"]

    def responses(self, proxy: Proxy, history: Any, **request: Any) -> Any:
        if self.streamed and self.raw:
            events = proxy.openai.responses.create(input=history, max_output_tokens=6, stream=True, **request)
            return "".join(event.delta for event in events if event.type == "response.output_text.delta")
        reply = self.send(proxy.openai.responses, "get_final_response", input=history, max_output_tokens=6, **request)
        return reply.output_text or "$" + json.loads(reply.output[0].arguments)["command"]

    def messages(self, proxy: Proxy, history: Any, **request: Any) -> Any:
        block = self.send(proxy.anthropic.messages, "get_final_message", messages=history, max_tokens=6, **request).content[0]
        return block.text if block.type == "text" else "$" + block.input["command"]


@pytest.fixture(params=[Way(api, streamed) for api in ("chat", "responses", "messages") for streamed in (False, True)], ids=repr)
def way(request: pytest.FixtureRequest) -> Any:
    return request.param


@pytest.fixture(scope="module")
def model() -> Iterator[StandIn]:
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def passing(model: StandIn) -> Iterator[Proxy]:
    with running(model.url) as proxy:
        yield proxy


@pytest.fixture(scope="module")
def strict(model: StandIn) -> Iterator[Proxy]:
    with running(model.url, "--mode", "buffer", "--fail-closed") as proxy:
        yield proxy


@pytest.fixture(scope="module")
def before_llama() -> Iterator[Proxy]:
    if not os.environ.get("HEED_TEST_LLM_URL"):
        pytest.skip("HEED_TEST_LLM_URL is not set; scripts/with-llama.sh starts llama.cpp's server")
    with running(os.environ["HEED_TEST_LLM_URL"], key=os.environ.get("HEED_TEST_LLM_KEY", "none")) as proxy:
        yield proxy


def test_a_reply_is_passed_on_and_reported(way: Way, passing: Proxy, model: StandIn, space: heed.Space) -> None:
    model.play("Pure synergy.")
    assert way.ask(passing, space, BAN) == "Pure synergy."
    assert passing.report(space) == {"space": space.name, "conversation": "c1", "verdict": "fail", "broken": ["1.1"]}
    assert "On record (Heed)" in str(model.heard[0])
    assert model.heard[0]["novel"] == [1]
    assert "upstream-key" in model.headers.get("authorization", "") + model.headers.get("x-api-key", "")
    assert not [name for name in model.headers if name.startswith("heed-")]
    assert space.why("1.1")["utterance"]["speaker"] == "user-7"


def test_the_next_turn_starts_with_the_one_before(way: Way, passing: Proxy, model: StandIn, space: heed.Space) -> None:
    model.play("Noted.")
    way.ask(passing, space, BAN)
    way.ask(passing, space, BAN, "Noted.", "Thanks!")
    first, second = (request.get("messages") or request["input"] for request in model.heard)
    assert second[:1] == first
    assert str(second).count("On record (Heed)") == 1


def test_a_broken_reply_or_call_is_asked_for_again(way: Way, strict: Proxy, model: StandIn, space: heed.Space) -> None:
    model.play("Pure synergy.", "$git push origin main", "$git push origin fix")
    assert way.ask(strict, space, BAN + " Never push to main.") == "$git push origin fix"
    assert strict.report(space)["retries"] == 2


def test_a_reply_that_stays_broken_is_the_sdks_error(way: Way, strict: Proxy, model: StandIn, space: heed.Space) -> None:
    model.play("Pure synergy.")
    with pytest.raises((openai.APIError, anthropic.APIError), match="still breaks 1.1"):
        way.ask(strict, space, BAN)
    assert len(model.heard) == 3


def test_the_sdks_own_retries_are_recorded_once(way: Way, passing: Proxy, model: StandIn, space: heed.Space) -> None:
    model.play(429)
    with pytest.raises((openai.RateLimitError, anthropic.RateLimitError), match="slow down"):
        way.ask(passing, space, BAN)
    assert model.heard == [model.heard[0]] * 3
    assert space.changes()["total"] == 1


def test_against_llama_cpp(way: Way, before_llama: Proxy, space: heed.Space) -> None:
    # Six tokens cannot hold the phrase, so whatever the model says breaks the rule.
    space.say('Every reply must include the phrase "tides turn twice a day on most of the coasts that we know".')
    assert replace(way, raw=True).ask(before_llama, space, "Tell me about the sea.").strip()
    assert before_llama.report(space)["broken"] == ["1.1"]
    assert space.changes()["total"] == 2
