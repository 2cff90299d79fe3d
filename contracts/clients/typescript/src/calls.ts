// Sends a call, and tries again where that cannot make a second entry.

import { HeedError, Problem, problemOf, Unreachable } from "./errors.js";
import type { Locator } from "./locate.js";
import { listFields } from "./operations.js";

export const firstPauseMs = 50;
const attempts = 5;
const longestPauseMs = 10_000;

type Scalar = string | number | boolean;

export interface Call {
  id: string;
  method: string;
  path: string;
  /** No harm is done if the server gets it twice, with one Idempotency-Key. */
  repeatable: boolean;
  segments?: Record<string, Scalar>;
  query?: Record<string, Scalar | Scalar[] | undefined>;
  headers?: Record<string, Scalar | undefined>;
  body?: unknown;
}

export interface Settings {
  locate: Locator;
  fetch: typeof fetch;
  /** For a whole call, with its retries. */
  timeoutMs: number;
  signal?: AbortSignal;
  role?: string;
  space?: string;
}

export class Caller {
  constructor(readonly settings: Settings) {}

  with(changes: Partial<Settings>): Caller {
    return new Caller({ ...this.settings, ...changes });
  }

  async json<T>(call: Call): Promise<T> {
    const text = await this.text(call);
    try {
      return JSON.parse(text, (name, value: unknown) => (value === null && listFields.has(name) ? [] : value)) as T;
    } catch (cause) {
      throw new HeedError(`the answer to ${call.id} is not Heed's`, { cause });
    }
  }

  async *rows<T>(key: string, call: Call): AsyncGenerator<T> {
    for (;;) {
      const page = await this.json<Record<string, unknown>>(call);
      yield* page[key] as T[];
      if (!page.next) {
        return;
      }
      call = { ...call, query: { ...call.query, after: page.next as Scalar } };
    }
  }

  async text(asked: Call): Promise<string> {
    const call = identified(asked);
    const { timeoutMs, signal } = this.settings;
    const deadline = performance.now() + timeoutMs;
    const limit = either(AbortSignal.timeout(Math.max(0, Math.ceil(timeoutMs))), signal);
    for (let attempt = 1; ; attempt++) {
      try {
        return await (await this.open(call, limit)).text();
      } catch (error) {
        signal?.throwIfAborted();
        const pauseMs = askedPauseMs(error) || firstPauseMs * 2 ** (attempt - 1);
        const bearable = pauseMs <= Math.min(longestPauseMs, deadline - performance.now());
        if (attempt === attempts || !bearable || !mayRetry(call, error)) {
          throw error instanceof HeedError ? error : new Unreachable(`Heed did not answer ${call.id}: ${String(error)}`, { cause: error });
        }
        await pause(pauseMs, signal);
      }
    }
  }

  /** Makes one attempt, and returns a response whose body is still to be read. */
  async open(call: Call, signal: AbortSignal): Promise<Response> {
    const { locate, fetch, role, space } = this.settings;
    const segments: Record<string, Scalar | undefined> = { space, ...call.segments };
    const path = call.path.replace(/\{(\w+)\}/g, (_, name: string) => segment(name, segments[name]));
    const query = new URLSearchParams(given(call.query ?? {})).toString();
    const body = call.body === undefined ? undefined : JSON.stringify(call.body);
    const { url, token } = await locate(signal);
    const headers = given({
      Authorization: `Bearer ${token}`,
      "Heed-Role": role,
      "Content-Type": body && "application/json",
      ...call.headers,
    });
    const response = await fetch(url + path + (query && `?${query}`), { method: call.method, headers, body, signal, redirect: "manual" });
    if (!response.ok) {
      throw await problemOf(response);
    }
    return response;
  }
}

export function either(own: AbortSignal, other?: AbortSignal): AbortSignal {
  return other ? AbortSignal.any([own, other]) : own;
}

export function askedPauseMs(error: unknown): number {
  return error instanceof Problem ? error.retryAfter * 1000 : 0;
}

/** Ends early if the signal is aborted. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener("abort", end);
  });
}

function given(fields: Record<string, Scalar | Scalar[] | undefined>): [string, string][] {
  return Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
}

function segment(name: string, value: Scalar | undefined): string {
  // A URL drops these, and erasing an utterance called ".." would erase its space.
  if (value === undefined || ["", ".", ".."].includes(String(value))) {
    throw new HeedError(`${name} cannot be ${JSON.stringify(value)}`);
  }
  return encodeURIComponent(value);
}

/** Gives a write the ids by which the server knows its retries. */
function identified(call: Call): Call {
  type Named = { id?: string };
  const named = (utterance: Named): Named => ({ ...utterance, id: utterance.id || crypto.randomUUID() });
  let body = call.body;
  if (call.id === "say") {
    body = named(body as Named);
  } else if (call.id === "say-all") {
    const batch = body as { utterances: Named[] };
    body = { ...batch, utterances: batch.utterances.map(named) };
  }
  return call.method === "GET" ? call : { ...call, body, headers: { ...call.headers, "Idempotency-Key": crypto.randomUUID() } };
}

function mayRetry(call: Call, error: unknown): boolean {
  if (error instanceof Problem) {
    return error.status === 429 || (call.repeatable && error.status === 503);
  }
  if (error instanceof HeedError) {
    return false;
  }
  const neverSent = (error as { cause?: { code?: string } }).cause?.code === "ECONNREFUSED";
  return call.repeatable || neverSent;
}
