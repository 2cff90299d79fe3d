// Follows a space's changes, as server-sent events.

import { askedPauseMs, type Caller, either, firstPauseMs, pause } from "./calls.js";
import { Problem } from "./errors.js";
import type * as types from "./types.js";

// The server sends a comment every 15 seconds, so a longer silence is a dead connection.
const silenceMs = 45_000;

export async function* follow(caller: Caller, after?: number): AsyncGenerator<types.Change> {
  const { signal } = caller.settings;
  for (let failures = 0; !signal?.aborted; ) {
    let askedMs = 0;
    try {
      for await (const event of events(caller, after)) {
        failures = 0;
        after = Number(field(event, "id") ?? after);
        const data = field(event, "data");
        if (data !== undefined) {
          yield JSON.parse(data) as types.Change;
        }
      }
    } catch (error) {
      if (error instanceof Problem && error.status < 500 && error.status !== 429) {
        throw error;
      }
      failures++;
      askedMs = askedPauseMs(error);
    }
    await pause(askedMs || firstPauseMs * 2 ** Math.min(failures, 6), signal);
  }
}

function field(event: string, name: string): string | undefined {
  const line = event.split("\n").find((line) => line.startsWith(`${name}: `));
  return line?.slice(name.length + 2);
}

/** Yields the events of one connection. */
async function* events(caller: Caller, after?: number): AsyncGenerator<string> {
  const connection = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> => setTimeout(() => connection.abort(), silenceMs);
  let silence = watch();
  try {
    const call = { id: "events", method: "GET", path: "/v1/spaces/{space}/events", repeatable: true, query: { after } };
    const response = await caller.open(call, either(connection.signal, caller.settings.signal));
    let pending = "";
    for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      clearTimeout(silence);
      silence = watch();
      const parts = (pending + chunk).split("\n\n");
      pending = parts.pop() ?? "";
      yield* parts;
    }
  } finally {
    clearTimeout(silence);
    connection.abort();
  }
}
