// Middleware for the Vercel AI SDK.

import type { LanguageModelMiddleware } from "ai";

import { Client } from "./client.js";
import { HeedError } from "./errors.js";
import { type Draft, Exchange, type Report, type Settings } from "./exchange.js";
import type { Message } from "./history.js";
import { type Memory, RecentMemory } from "./memory.js";

export type { Memory, Report };

type Wrapped = Parameters<NonNullable<LanguageModelMiddleware["wrapStream"]>>[0];
type Params = Wrapped["params"];
type PromptMessage = Params["prompt"][number];
type Content = Awaited<ReturnType<Wrapped["doGenerate"]>>["content"][number];
type Streamed = Awaited<ReturnType<Wrapped["doStream"]>>;
type Part = Streamed["stream"] extends ReadableStream<infer P> ? P : never;

export interface MiddlewareOptions {
  client?: Client;
  /** For a request that names none. */
  space?: string;
  /** How long Heed may take before a model call, and again for the check. The default is 2,000. */
  deadlineMs?: number;
  /** How often to ask the model again. The default is 2. */
  retries?: number;
  /** Throw when Heed cannot be asked, or the last reply still breaks a hard item. */
  failClosed?: boolean;
  /** Record and check, and change no request or reply. */
  reportOnly?: boolean;
  /** Hold a stream back until it is checked, so that it can be retried. Otherwise it is passed on, and then reported. */
  buffer?: boolean;
  /** Keeps prompt prefixes stable. The default lasts as long as the process. */
  memory?: Memory;
  /** Is told of each reply. The report is also in the result's `providerMetadata.heed`. */
  onReport?: (report: Report) => void;
}

/**
 * Records each human turn, adds what applies to it, checks the reply, and asks again if it breaks a hard item.
 * A request names its own `space`, `speaker` and `conversation` in `providerOptions.heed`.
 */
export function heedMiddleware(options: MiddlewareOptions = {}): LanguageModelMiddleware {
  const { client = new Client(), deadlineMs = 2000, retries = 2, failClosed = false, reportOnly = false } = options;
  if (!(deadlineMs > 0 && retries >= 0)) {
    throw new RangeError("deadlineMs must be above 0, and retries cannot be negative");
  }
  const memory = options.memory ?? new RecentMemory();
  const settings: Settings = { deadlineMs, retries, failClosed, reportOnly, memory, onReport: options.onReport };

  async function begin(params: Params): Promise<Exchange> {
    const named = (key: string): string => String(params.providerOptions?.heed?.[key] ?? "");
    const name = named("space") || options.space;
    if (!name) {
      throw new HeedError("no space is named; pass space to heedMiddleware, or in providerOptions.heed");
    }
    const space = client.space(name).withSignal(params.abortSignal);
    const exchange = new Exchange(settings, space, named("speaker"), named("conversation"), params.prompt.map(read));
    await exchange.prepare();
    return exchange;
  }

  return {
    specificationVersion: "v3",

    async wrapGenerate({ model, params }) {
      const exchange = await begin(params);
      const result = await exchange.settle(
        () => model.doGenerate(spliced(params, exchange)),
        ({ content }) => drafts(content),
      );
      return stamped(result, exchange);
    },

    async wrapStream({ model, params }) {
      const exchange = await begin(params);
      const ask = (): PromiseLike<Streamed> => model.doStream(spliced(params, exchange));
      return options.buffer && !reportOnly ? heldBack(exchange, ask) : passedOn(exchange, await ask());
    },
  };
}

function read(message: PromptMessage): Message {
  switch (message.role) {
    case "system":
      return { voice: "other", text: "" };
    case "tool":
      return { voice: "tool", text: message.content.map((part) => ("toolCallId" in part ? part.toolCallId : "")).join(" ") };
    default: {
      const texts = message.content.flatMap((part) => (part.type === "text" ? [part.text] : []));
      return { voice: message.role === "user" ? "human" : "assistant", text: texts.join("\n\n") };
    }
  }
}

function spliced(params: Params, exchange: Exchange): Params {
  const added = exchange.additions();
  const prompt = params.prompt.flatMap((message, index): PromptMessage[] => {
    const text = added.get(index);
    if (!text) {
      return [message];
    }
    const part = { type: "text", text } as const;
    return message.role === "user" ? [{ ...message, content: [...message.content, part] }] : [message, { role: "user", content: [part] }];
  });
  return { ...params, prompt };
}

function drafts(parts: (Content | Part)[]): Draft[] {
  let text = "";
  const calls: Draft[] = [];
  for (const part of parts) {
    if (part.type === "text") {
      text += `${part.text}\n\n`;
    } else if (part.type === "text-delta") {
      text += part.delta;
    } else if (part.type === "text-end") {
      text += "\n\n";
    } else if (part.type === "tool-call") {
      calls.push({ name: part.toolName, arguments: argumentsOf(part.input) });
    }
  }
  return text.trim() ? [text.trim(), ...calls] : calls;
}

/** Input that is no JSON object is checked as it stands. */
function argumentsOf(input: string): Record<string, unknown> {
  try {
    return input.trimStart().startsWith("{") ? (JSON.parse(input) as Record<string, unknown>) : { input };
  } catch {
    return { input };
  }
}

function stamped<T extends { providerMetadata?: object }>(result: T, exchange: Exchange): T {
  return { ...result, providerMetadata: { ...result.providerMetadata, heed: exchange.report } };
}

function passedOn(exchange: Exchange, result: Streamed): Streamed {
  const seen: Part[] = [];
  const tap = new TransformStream<Part, Part>({
    async transform(part, out) {
      seen.push(part);
      if (part.type === "finish") {
        await exchange.review(drafts(seen));
        part = stamped(part, exchange);
      }
      out.enqueue(part);
    },
  });
  return { ...result, stream: result.stream.pipeThrough(tap) };
}

async function heldBack(exchange: Exchange, ask: () => PromiseLike<Streamed>): Promise<Streamed> {
  const whole = async (): Promise<{ result: Streamed; parts: Part[] }> => {
    const result = await ask();
    const parts: Part[] = [];
    await result.stream.pipeTo(new WritableStream({ write: (part) => void parts.push(part) }));
    return { result, parts };
  };
  const { result, parts } = await exchange.settle(whole, ({ parts }) => drafts(parts));
  const stream = new ReadableStream<Part>({
    start(out) {
      for (const part of parts) {
        out.enqueue(part.type === "finish" ? stamped(part, exchange) : part);
      }
      out.close();
    },
  });
  return { ...result, stream };
}
