import assert from "node:assert/strict";
import { test } from "node:test";

import { generateText, type LanguageModel, type ModelMessage, simulateStreamingMiddleware, stepCountIs, streamText, tool, wrapLanguageModel } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { Client, type Space, StillBroken, Unreachable } from "heed-client";
import { heedMiddleware, type MiddlewareOptions, type Report } from "heed-client/ai";
import { z } from "zod";

import { all, newSpace } from "./server.js";

const ban = 'Never use the word "synergy".';
const usage = {
  inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 1, text: 1, reasoning: 0 },
};

interface Rig {
  space: Space;
  model: LanguageModel;
  reports: Report[];
  prompts: () => string[];
}

/** The model gives the replies in turn, and repeats the last. One that starts with $ is a call of the shell. */
function rig(replies: string[], options: MiddlewareOptions = {}): Rig {
  const [space, reports] = [newSpace(), [] as Report[]];
  const mock: MockLanguageModelV3 = new MockLanguageModelV3({
    doGenerate: () => {
      const text = replies[mock.doGenerateCalls.length - 1] ?? replies.at(-1) ?? "";
      const call = { type: "tool-call", toolCallId: crypto.randomUUID(), toolName: "shell", input: JSON.stringify({ command: text.slice(1) }) } as const;
      const calls = text.startsWith("$");
      const finishReason = { unified: calls ? "tool-calls" : "stop", raw: undefined } as const;
      return Promise.resolve({ content: [calls ? call : { type: "text", text }], finishReason, usage, warnings: [] });
    },
  });
  const heed = heedMiddleware({ space: space.name, deadlineMs: 60_000, onReport: (report) => reports.push(report), ...options });
  const model = wrapLanguageModel({ model: mock, middleware: [heed, simulateStreamingMiddleware()] });
  return { space, model, reports, prompts: () => mock.doGenerateCalls.map(({ prompt }) => JSON.stringify(prompt)) };
}

type Request = Parameters<typeof generateText>[0] & Parameters<typeof streamText>[0];
type Answer = { text: string; verdict: unknown; messages: ModelMessage[] };

const ways: Record<string, (request: Request) => Promise<Answer>> = {
  async generate(request) {
    const result = await generateText(request);
    return { text: result.text, verdict: result.providerMetadata?.heed?.verdict, messages: result.response.messages };
  },
  async stream(request) {
    const result = streamText({ ...request, onError: () => undefined });
    for await (const part of result.fullStream) {
      if (part.type === "error") {
        throw part.error;
      }
    }
    return { text: await result.text, verdict: (await result.providerMetadata)?.heed?.verdict, messages: (await result.response).messages };
  },
};

for (const [way, ask] of Object.entries(ways)) {
  test(`${way}: a broken reply is asked for again`, async () => {
    const { model, prompts, reports } = rig(["Pure synergy.", "Pure teamwork."], { buffer: true });
    const { text, verdict } = await ask({ model, prompt: ban });
    assert.deepEqual([text, verdict, reports.map(({ retries }) => retries)], ["Pure teamwork.", "pass", [1]]);
    assert.match(prompts()[0] ?? "", /On record \(Heed\)/);
    assert.match(prompts()[1] ?? "", /held back/);
  });

  test(`${way}: a tool loop records once, keeps its prefix, and runs no forbidden call`, async () => {
    const { space, model, prompts } = rig(["$git status", "$git push origin main", "$git push origin fix", "Done."], { buffer: true });
    const ran: string[] = [];
    const shell = tool({ inputSchema: z.object({ command: z.string() }), execute: ({ command }) => ran.push(command) });
    const other = { tools: { shell }, stopWhen: stepCountIs(5), providerOptions: { heed: { speaker: "user-7", conversation: "c1" } } };
    const messages: ModelMessage[] = [{ role: "user", content: "Never push to main." }];
    for (const next of ["Thanks!", "Never use emoji.", ""]) {
      messages.push(...(await ask({ model, messages, ...other })).messages, { role: "user", content: next });
    }
    assert.deepEqual(ran, ["git status", "git push origin fix"]);
    const sent = prompts();
    sent.slice(1).forEach((prompt, before) => assert.ok(prompt.startsWith(sent[before]?.slice(0, -1) ?? "?"), prompt));
    assert.deepEqual(sent.map((prompt) => prompt.split("Required:").length - 1), [1, 1, 1, 1, 1, 2]);
    const said = await Promise.all((await all(space.iterChanges())).map(({ utterance }) => space.utterance(utterance ?? "")));
    const own = said.filter(({ role }) => role === "user").map(({ text, speaker, conversation }) => `${speaker} ${conversation} ${text}`);
    assert.deepEqual(own, ["user-7 c1 Never push to main.", "user-7 c1 Thanks!", "user-7 c1 Never use emoji."]);
  });

  test(`${way}: a reply that stays broken goes through, unless it fails closed`, async () => {
    const open = rig(["Pure synergy."], { buffer: true, retries: 1 });
    assert.equal((await ask({ model: open.model, prompt: ban })).verdict, "fail");
    assert.equal(open.prompts().length, 2);
    await assert.rejects(ask({ model: rig(["Pure synergy."], { buffer: true, failClosed: true }).model, prompt: ban }), StillBroken);
  });

  test(`${way}: report-only changes nothing`, async () => {
    const { model, prompts, reports } = rig(["Pure synergy."], { buffer: true, reportOnly: true, failClosed: true });
    assert.equal((await ask({ model, prompt: ban })).text, "Pure synergy.");
    assert.deepEqual([prompts().length, prompts()[0]?.includes("Heed"), reports[0]?.broken], [1, false, ["1.1"]]);
  });

  test(`${way}: a silent Heed is given up on at the deadline`, async () => {
    const silent: typeof fetch = (_, init) =>
      new Promise((_, reject) => {
        const alive = setTimeout(() => reject(new Error("the deadline did not end the call")), 60_000);
        const end = (): void => {
          clearTimeout(alive);
          reject(new Error("aborted"));
        };
        return init?.signal?.aborted ? end() : init?.signal?.addEventListener("abort", end);
      });
    const late = { client: new Client({ fetch: silent }), deadlineMs: 50 };
    const { text, verdict } = await ask({ model: rig(["Hi."], late).model, prompt: "Hello" });
    assert.deepEqual([text, verdict], ["Hi.", "unavailable"]);
    const closed = rig(["Hi."], { ...late, failClosed: true });
    await assert.rejects(ask({ model: closed.model, prompt: "Hello" }), Unreachable);
    assert.deepEqual(closed.prompts(), []);
  });
}

test("a stream that is not buffered is passed on and reported", async () => {
  const { model, reports } = rig(["Pure synergy.", "Pure teamwork."]);
  const result = streamText({ model, prompt: ban });
  assert.equal((await all(result.textStream)).join(""), "Pure synergy.");
  assert.deepEqual([(await result.providerMetadata)?.heed?.verdict, reports.length], ["fail", 1]);
});

test("a request names its space, a retry is recorded once, and a return to old words is recorded again", async () => {
  const { space, model } = rig(["Noted."]);
  const named = newSpace();
  for (const prompt of ["Keep it under 90 euros.", "Keep it under 90 euros.", "Keep it under 70 euros.", "Keep it under 90 euros."]) {
    await generateText({ model, prompt, providerOptions: { heed: { space: named.name, conversation: "c1" } } });
  }
  assert.deepEqual([(await space.changes()).total, (await named.changes()).total], [0, 3]);
});

test("a wrong key is not hidden by failing open", async () => {
  await assert.rejects(generateText({ model: rig(["Hi."], { client: new Client({ token: "wrong" }) }).model, prompt: "Hello" }), { code: "unauthorized" });
});
