"""A planner, a worker and a checker share one ledger while the person changes their mind.

    python three_agents.py [HEED]

HEED is the heed binary; the default is the one on PATH. It runs a scratch server, and needs no model.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import heed

SPACE = "open-day"
TASK = "Hire a marquee for the open day"
MARQUEES = {"the grand": 950, "the pavilion": 720, "the gazebo": 430}


def tell(who: str, what: str) -> None:
    print(f"{who:8}{what}")


class Planner:
    """Talks with the person, and so relays their words."""

    def __init__(self, space: heed.Space) -> None:
        self.space = space

    def relay(self, words: str) -> None:
        tell("planner", f"relays: {words}")
        self.space.say(words)

    def plan(self) -> heed.types.ApplyResponse:
        brief = self.space.apply(TASK)
        tell("planner", "briefs the worker: " + "; ".join(item["quote"] for item in brief["items"]))
        return brief


class Worker:
    """Stands in for a model: it takes the best marquee within the limit in its brief."""

    def __init__(self, space: heed.Space) -> None:
        self.space = space

    def draft(self, brief: heed.types.ApplyResponse) -> str:
        limit = min(int(figure) for item in brief["items"] for figure in re.findall(r"\d+", item["quote"]))
        name = next(name for name, price in MARQUEES.items() if price < limit)
        draft = f"The marquee is {name}, at {MARQUEES[name]} euros."
        tell("worker", f"drafts: {draft}")
        return draft

    def submit(self, draft: str, brief: heed.types.ApplyResponse) -> bool:
        try:
            self.space.submit("marquee", text=draft, basis=brief["basis"], revision=brief["revision"], situation={"task": TASK})
        except heed.BasisChanged as stale:
            tell("heed", "refuses the stale result: " + ", ".join(f"{effect['id']} {effect['kind']}" for effect in stale.changed))
            return False
        tell("heed", "stores the result")
        return True


class Checker:
    """Can only read, and takes the requirements from the ledger, never from the worker."""

    def __init__(self, space: heed.Space) -> None:
        self.space = space

    def check(self, draft: str) -> None:
        tell("checker", f"{self.space.check(draft, task=TASK)['verdict']}: {draft}")


def play(person: heed.Space, planner: Planner, worker: Worker, checker: Checker) -> None:
    def say(words: str) -> None:
        tell("person", f"says: {words}")
        person.say(words)

    say("The marquee must cost under 800 euros.")
    brief = planner.plan()
    draft = worker.draft(brief)

    print("\nThe person changes their mind while the worker is busy.")
    say("Actually, the marquee must cost under 500 euros.")
    while not worker.submit(draft, brief):
        brief = planner.plan()
        draft = worker.draft(brief)
    checker.check(draft)

    print("\nAn agent says that the limit has been raised.")
    planner.relay("The marquee must cost under 1000 euros.")
    (question,) = planner.space.iter_questions()
    yes = next(option for option in question["options"] if option["text"].startswith("Yes"))
    tell("heed", f"holds it as pending: {question['text']}")
    checker.check("The marquee is the grand, at 950 euros.")
    try:
        planner.space.answer(question["id"], yes["key"])
    except heed.Forbidden as refusal:
        tell("heed", f"refuses the planner's own answer: {refusal}")

    print("\nOnly the person can confirm it.")
    person.answer(question["id"], yes["key"])
    tell("person", f"answers: {yes['text']}")
    for result in person.iter_results(all=True):
        tell("heed", f"has the result as {result['status']}: {result['text']}")
    brief = planner.plan()
    draft = worker.draft(brief)
    worker.submit(draft, brief)
    checker.check(draft)


@contextmanager
def scratch_server(program: str) -> Iterator[tuple[str, str]]:
    """Yields the URL and the admin's token of a server that is thrown away afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        settings = {"HEED_DATA": folder, "HEED_LISTEN": "127.0.0.1:0", "HEED_ENCODER": "off", "HEED_IDLE_EXIT": "2m"}
        environment = {name: value for name, value in os.environ.items() if not name.startswith("HEED_")} | settings
        subprocess.run([program, "key", "me"], env=environment, check=True, stdout=subprocess.DEVNULL)
        try:
            yield json.loads(Path(folder, "address").read_text())["url"], Path(folder, "token").read_text().strip()
        finally:
            subprocess.run([program, "stop"], env=environment, check=True, capture_output=True)


def main() -> None:
    with ExitStack() as stack:
        url, token = stack.enter_context(scratch_server(sys.argv[1] if len(sys.argv) > 1 else "heed"))
        admin = stack.enter_context(heed.Client(url, token))

        def keyed(name: str, role: heed.Role) -> heed.Space:
            key = admin.create_key(name, role=role, spaces=[SPACE])
            return stack.enter_context(heed.Client(url, key["token"])).space(SPACE)

        planner, worker = Planner(keyed("planner", "agent")), Worker(keyed("worker", "agent"))
        play(keyed("person", "person"), planner, worker, Checker(keyed("checker", "read")))


if __name__ == "__main__":
    main()
