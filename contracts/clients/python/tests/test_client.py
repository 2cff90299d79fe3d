import asyncio
import json
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import aclosing, closing
from pathlib import Path

import httpx
import jsonschema
import pytest

import heed

CONTRACTS = Path(__file__).parents[3]


class Meddler(httpx.HTTPTransport):
    """Gives the first request a refusal, or else loses its answer after the server has acted."""

    def __init__(self, refusal: httpx.Response | None = None) -> None:
        super().__init__()
        self.refusal, self.sent = refusal, 0

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        self.sent += 1
        if self.sent > 1:
            return super().handle_request(request)
        if self.refusal:
            return self.refusal
        super().handle_request(request).read()
        raise httpx.ReadError("lost")

    def client(self) -> heed.Client:
        return heed.Client(http=httpx.Client(transport=self))


def test_say_apply_check_gate_and_correct(space: heed.Space) -> None:
    assert space.apply("Ship it")["items"] == []
    assert space.say("Never push to main.", wait=True)["change"]["effects"][0]["kind"] == "added"
    assert "Never push to main" in space.apply("Ship it")["prompt"]
    assert space.check("git push origin main", surface="command")["verdict"] == "fail"
    assert space.gate("git push origin main")["ruling"] == "deny"
    space.correct("end", "1.1")
    assert space.gate("git push origin main")["ruling"] == "allow"


def test_the_async_form(space: heed.Space) -> None:
    async def use() -> None:
        async with heed.AsyncClient() as client:
            same = client.space(space.name)
            await asyncio.gather(*(same.say(f"Hello {n}") for n in range(5)))
            assert [change["seq"] async for change in same.iter_changes(limit=2)] == [1, 2, 3, 4, 5]
            async with aclosing(same.follow(5)) as changes:
                change, _ = await asyncio.gather(anext(changes), same.say("Never use emoji."))
            assert change["seq"] == 6
            with pytest.raises(heed.NotFound):
                await same.why("99.1")
            assert space.changes()["total"] == 6, "the sync form works inside an event loop too"

    asyncio.run(use())


def test_a_list_is_read_across_its_pages(space: heed.Space) -> None:
    space.say_all(utterances=[{"text": text} for text in "abcde"])
    assert [change["seq"] for change in space.iter_changes(limit=2)] == [1, 2, 3, 4, 5]


def test_every_operation_has_a_method(client: heed.Client, space: heed.Space) -> None:
    for path, methods in json.loads((CONTRACTS / "openapi.json").read_text())["paths"].items():
        holder = space if path.startswith("/v1/spaces/{space}") else client
        for operation in methods.values():
            name = operation["operationId"].replace("-", "_").replace(".", "_")
            assert name == "events" or hasattr(holder, name) or hasattr(holder, name + "_"), name


def test_answers_fit_the_json_schema(space: heed.Space) -> None:
    bundle = json.loads((CONTRACTS / "schema.json").read_text())
    answers = {
        "Receipt": space.say("Never push to main.", wait=True),
        "ApplyResponse": space.apply("Ship it"),
        "CheckResponse": space.check("git push origin main"),
        "GateResponse": space.gate("git push origin main"),
    }
    for name, answer in answers.items():
        validator = jsonschema.Draft202012Validator(bundle | {"$ref": "#/$defs/" + name})
        validator.validate(answer)
        assert not validator.is_valid({})


@pytest.mark.parametrize(
    "write",
    [
        lambda space: space.say("Never use emoji."),
        lambda space: space.say_all(utterances=[{"text": "Never use emoji."}]),
        lambda space: space.observe("kiln_rent", "80 EUR"),
        lambda space: space.decide("Which kiln?", "The small one"),
    ],
)
def test_a_write_whose_answer_is_lost_makes_one_entry(space: heed.Space, write: Callable[[heed.Space], object]) -> None:
    meddler = Meddler()
    write(meddler.client().space(space.name))
    assert (meddler.sent, space.changes()["total"]) == (2, 1)


def test_a_key_is_not_made_twice() -> None:
    meddler = Meddler()
    with pytest.raises(heed.Unreachable):
        meddler.client().create_key("once", role="read")
    assert meddler.sent == 1


@pytest.mark.parametrize(("status", "kind"), [(429, heed.RateLimited), (503, heed.Unavailable)])
def test_retry_after(status: int, kind: type[heed.Problem], monkeypatch: pytest.MonkeyPatch) -> None:
    pauses: list[float] = []
    monkeypatch.setattr("time.sleep", pauses.append)
    assert Meddler(httpx.Response(status, headers={"Retry-After": "3"})).client().me()["role"] == "admin"
    with pytest.raises(kind) as raised:
        Meddler(httpx.Response(status, headers={"Retry-After": "30"})).client().me()
    assert (pauses, raised.value.retry_after) == ([3], 30)


def test_problems_are_typed(client: heed.Client, space: heed.Space) -> None:
    space.say("Hello", id="a:b-1")
    assert space.utterance("a:b-1")["text"] == "Hello"
    refusals: list[tuple[type[Exception], Callable[[], object]]] = [
        (heed.Conflict, lambda: space.say("Other words", id="a:b-1")),
        (heed.Invalid, lambda: space.say("Hello", tz="Nowhere/Land")),
        (heed.Invalid, lambda: client.space("../x")),
        (heed.Problem, lambda: space.utterance("../items")),
        (heed.HeedError, lambda: space.erase_utterance("..")),
        (heed.TooLarge, lambda: space.say("a " * 200_000)),
        (heed.Unauthorized, lambda: heed.Client(token="wrong").me()),
        (heed.Forbidden, lambda: heed.Client(role="read").space(space.name).say("Hello")),
        (heed.Invalid, lambda: next(space.follow(99))),
    ]
    for kind, refused in refusals:
        with pytest.raises(kind):
            refused()
    assert space.changes()["total"] == 1


def test_finding_the_server(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    data = Path(os.environ["HEED_DATA"])
    address = (data / "address").read_text()
    # As a server that was killed leaves it: an address, and a lock that nobody holds.
    (tmp_path / "address").write_text(address)
    (tmp_path / "lock").touch()
    monkeypatch.setenv("HEED_DATA", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(heed.Unreachable, match="heed serve"):
        heed.Client().me()
    monkeypatch.setenv("HEED_URL", json.loads(address)["url"])
    with pytest.raises(heed.HeedError, match="HEED_TOKEN"):
        heed.Client()
    monkeypatch.setenv("HEED_TOKEN", (data / "token").read_text())
    assert heed.Client().me()["role"] == "admin"


def test_following_resumes_after_a_restart(space: heed.Space) -> None:
    space.say("Never use\x85emoji.")
    with closing(space.follow(0)) as changes:
        assert next(changes)["seq"] == 1
        subprocess.run(["heed", "stop"], check=True, capture_output=True)
        space.say("Always use tabs.")
        assert next(changes)["seq"] == 2


def test_the_example() -> None:
    example = Path(__file__).parents[1] / "examples" / "three_agents.py"
    rest = subprocess.run([sys.executable, example], check=True, stdout=subprocess.PIPE, text=True).stdout
    for line in [
        "drafts: The marquee is the pavilion",
        "refuses the stale result: ",
        "1.1 replaced",
        "stores the result",
        "pass: The marquee is the gazebo",
        "holds it as pending",
        "fail: The marquee is the grand",
        "refuses the planner's own answer",
        "has the result as void",
        "pass: The marquee is the grand",
    ]:
        assert line in rest
        rest = rest.partition(line)[2]
