import assert from "node:assert/strict";
import { test } from "node:test";

import { Client, HeedError, Problem, type Space, Unreachable } from "heed-client";

import { all, client, newSpace, stopServer } from "./server.js";

/** A client whose first answer is lost after the server has acted. */
function lossy(): { client: Client; sent: () => number } {
  let sent = 0;
  const losing: typeof fetch = async (url, init) => {
    const response = await fetch(url, init);
    if (++sent === 1) {
      await response.text();
      throw new TypeError("fetch failed");
    }
    return response;
  };
  return { client: new Client({ fetch: losing }), sent: () => sent };
}

test("say, apply, check, gate and correct", async () => {
  const space = newSpace();
  assert.deepEqual((await space.apply("Ship it")).items, []);
  const receipt = await space.say("Never push to main.", { wait: true });
  assert.equal(receipt.change?.effects?.[0]?.kind, "added");
  assert.match((await space.apply("Ship it")).prompt, /Never push to main/);
  assert.equal((await space.check("git push origin main", { surface: "command" })).verdict, "fail");
  assert.equal((await space.gate("git push origin main")).ruling, "deny");
  await space.correct("end", "1.1");
  assert.equal((await space.gate("git push origin main")).ruling, "allow");
});

test("a stale result is refused with what changed", async () => {
  const space = newSpace();
  await space.say("Never use emoji.");
  const { basis, revision } = await space.apply("Rent a kiln");
  const work = { basis, revision, situation: { task: "Rent a kiln" } };
  await space.submit("first", work);
  await space.say("The kiln must cost under 90 euros.");
  await assert.rejects(space.submit("second", work), (error) => {
    assert.ok(error instanceof Problem);
    assert.deepEqual([error.status, error.code, error.changed[0]?.kind], [409, "basis_changed", "added"]);
    return true;
  });
});

test("an agent's loosening waits for the person's answer", async () => {
  const space = newSpace();
  const agent = new Client({ role: "agent" }).space(space.name);
  await space.say("The kiln must cost under 90 euros.");
  await agent.say("The kiln must cost under 500 euros.");
  const [question] = await all(space.iterQuestions());
  assert.ok(question);
  await assert.rejects(agent.answer(question.id, question.recommended), { code: "forbidden" });
  await space.answer(question.id, question.recommended);
  assert.equal((await space.questions()).total, 0);
});

test("a list is read across its pages", async () => {
  const space = newSpace();
  await space.sayAll({ utterances: ["a", "b", "c", "d", "e"].map((text) => ({ text })) });
  assert.deepEqual((await all(space.iterChanges({ limit: 2 }))).map(({ seq }) => seq), [1, 2, 3, 4, 5]);
});

test("an id stays one part of the path", async () => {
  const space = newSpace();
  await space.say("Hello", { id: "a:b-1" });
  assert.equal((await space.utterance("a:b-1")).text, "Hello");
  await assert.rejects(space.utterance("../items"), Problem);
  await assert.rejects(space.eraseUtterance(".."), /cannot be/);
  assert.throws(() => client.space("../x"), { code: "invalid" });
});

const writes: Record<string, (space: Space) => Promise<unknown>> = {
  say: (space) => space.say("Never use emoji."),
  sayAll: (space) => space.sayAll({ utterances: [{ text: "Never use emoji." }] }),
  observe: (space) => space.observe("kiln_rent", "80 EUR"),
  decide: (space) => space.decide("Which kiln?", "The small one"),
};
for (const [name, write] of Object.entries(writes)) {
  test(`${name} makes one entry when its answer is lost`, async () => {
    const { client, sent } = lossy();
    const space = client.space(newSpace().name);
    await write(space);
    assert.equal(sent(), 2);
    assert.equal((await space.changes()).total, 1);
  });
}

test("a key is not made twice", async () => {
  const { client, sent } = lossy();
  await assert.rejects(client.createKey("once", { role: "read" }), Unreachable);
  assert.equal(sent(), 1);
});

for (const status of [429, 503]) {
  test(`Retry-After on ${status} is waited for, unless it is too long`, async () => {
    const refusing = (seconds: number): Client => {
      const refusals = [new Response("busy", { status, headers: { "Retry-After": String(seconds) } })];
      return new Client({ fetch: async (url, init) => refusals.pop() ?? fetch(url, init) });
    };
    assert.equal((await refusing(1).me()).role, "admin");
    await assert.rejects(refusing(30).me(), { status, retryAfter: 30 });
  });
}

test("a wrong token is refused, and a URL needs one", async () => {
  await assert.rejects(new Client({ token: "wrong" }).me(), { code: "unauthorized" });
  assert.throws(() => new Client({ url: "http://127.0.0.1" }), HeedError);
});

test("following resumes after a restart, and ends with its signal", async () => {
  const space = newSpace();
  const ending = new AbortController();
  await space.say("Never use emoji.");
  const changes = space.withSignal(ending.signal).follow(0);
  assert.equal((await changes.next()).value.seq, 1);
  await stopServer();
  await space.say("Always use tabs.");
  assert.equal((await changes.next()).value.seq, 2);
  ending.abort();
  assert.equal((await changes.next()).done, true);
  await assert.rejects(space.follow(99).next(), { code: "invalid" });
});
