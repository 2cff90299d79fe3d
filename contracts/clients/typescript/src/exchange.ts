// One model call under Heed: record, apply, check and retry. It knows no framework.

import type { Space } from "./client.js";
import { HeedError, Problem, StillBroken } from "./errors.js";
import { digest, type Message, recall, type Slot } from "./history.js";
import type { Memory } from "./memory.js";
import type * as types from "./types.js";

const bestFirst = ["pass", "warn", "unknown", "unavailable", "fail"] as const;
// Heed's reader knows this heading, and never takes what follows it for the person's words.
const heading = "On record (Heed):\n";
const supersedes = "This list takes the place of earlier ones.";
const maxUtteranceBytes = 256 << 10;

/** How one reply stood. It holds no one's words. */
export type Report = {
  space: string;
  conversation: string;
  verdict: (typeof bestFirst)[number];
  broken: string[];
  retries: number;
  /** Why Heed could not be asked. */
  problem: string;
};

export interface Settings {
  deadlineMs: number;
  retries: number;
  failClosed: boolean;
  reportOnly: boolean;
  memory: Memory;
  onReport?: (report: Report) => void;
}

export type Draft = string | types.ToolCall;

const fits = (text: string): boolean => new TextEncoder().encode(text).length <= maxUtteranceBytes;

export class Exchange {
  readonly report: Report;
  private readonly task: string;
  private slots: Slot[] = [];
  private due = 0;

  constructor(
    private readonly settings: Settings,
    private readonly space: Space,
    private readonly speaker: string,
    conversation: string,
    private readonly messages: Message[],
  ) {
    this.report = { space: space.name, conversation, verdict: "pass", broken: [], retries: 0, problem: "" };
    this.task = messages.findLast(({ voice, text }) => voice === "human" && fits(text))?.text ?? "";
  }

  /** For a new human turn, records the words and adds the list if that has changed. A tool loop adds nothing. */
  async prepare(): Promise<void> {
    const seed = await digest(this.space.name, this.speaker, this.report.conversation);
    this.slots = await recall(this.settings.memory, seed, this.messages);
    this.report.conversation ||= `chat-${(this.slots.find(({ human }) => human)?.key ?? seed).slice(0, 12)}`;
    const last = this.slots.at(-1);
    if (last?.human) {
      await this.guarded(this.settings.failClosed, async () => {
        await this.record(last);
        await this.addList(last);
      });
    }
  }

  /** The texts to add to the messages, by index. */
  additions(): Map<number, string> {
    const slots = this.settings.reportOnly ? [] : this.slots;
    return new Map(slots.map(({ index, list, feedback }) => [index, [list, feedback].filter(Boolean).join("\n\n")]));
  }

  /** Asks until a reply may stand. */
  async settle<R>(ask: () => PromiseLike<R>, drafts: (reply: R) => Draft[]): Promise<R> {
    const { reportOnly, retries, failClosed, onReport } = this.settings;
    for (; ; this.report.retries++) {
      const reply = await ask();
      const feedback = await this.guarded(failClosed, () => this.judge(drafts(reply)));
      const last = this.slots.at(-1);
      const enforced = feedback && !reportOnly;
      if (!enforced || !last || this.report.retries >= retries) {
        onReport?.(this.report);
        if (enforced && failClosed) {
          throw new StillBroken(this.report.broken);
        }
        return reply;
      }
      await this.keep(last, "feedback", feedback);
    }
  }

  /** Checks a reply that has already been passed on, so it is too late to refuse. */
  async review(drafts: Draft[]): Promise<void> {
    await this.guarded(false, () => this.judge(drafts));
    this.settings.onReport?.(this.report);
  }

  private async guarded<T>(failClosed: boolean, step: () => Promise<T>): Promise<T | undefined> {
    this.due = performance.now() + this.settings.deadlineMs;
    try {
      return await step();
    } catch (error) {
      const code = error instanceof Problem ? error.code : "";
      if (!(error instanceof HeedError) || ["unauthorized", "forbidden", "invalid", "malformed"].includes(code)) {
        throw error; // the caller's own mistake, which going on would hide
      }
      this.report.problem = code || "unreachable";
      this.worsen("unavailable");
      if (failClosed && !this.settings.reportOnly) {
        this.settings.onReport?.(this.report);
        throw error;
      }
      return undefined;
    }
  }

  private get heed(): Space {
    return this.space.withTimeout(this.due - performance.now());
  }

  private get situation(): { conversation: string; wait_ms: number } {
    return { conversation: this.report.conversation, wait_ms: Math.min(Math.floor(this.settings.deadlineMs / 2), 300_000) };
  }

  private worsen(verdict: Report["verdict"]): void {
    if (bestFirst.indexOf(verdict) > bestFirst.indexOf(this.report.verdict)) {
      this.report.verdict = verdict;
    }
  }

  private async keep(slot: Slot, kind: "list" | "feedback", text: string): Promise<void> {
    if (slot[kind] !== text) {
      slot[kind] = text;
      await this.settings.memory.set(`${kind}/${slot.key}`, text);
    }
  }

  private async addList(last: Slot): Promise<void> {
    if (this.settings.reportOnly) {
      return;
    }
    let fresh = (await this.heed.apply(this.task, this.situation)).prompt;
    const earlier = this.slots.findLast((slot) => slot.list && slot !== last)?.list;
    if (earlier) {
      fresh ||= `${heading}Nothing applies now.\n`;
      fresh = [fresh, fresh + supersedes].includes(earlier) ? "" : fresh + supersedes;
    }
    await this.keep(last, "list", fresh);
    await this.keep(last, "feedback", "");
  }

  /** Says the human turns since the model last spoke, after what it said then. */
  private async record(last: Slot): Promise<void> {
    const history = this.messages.slice(0, last.index + 1);
    const first = history.findLastIndex(({ voice }) => voice === "assistant" || voice === "tool");
    const turn = await this.turnID(last);
    const { conversation } = this.report;
    for (const [index, { voice, text }] of history.slice(Math.max(first, 0)).entries()) {
      const id = `${turn}-${index}`;
      if (voice === "human" && text.trim()) {
        await this.heed.say(text, { id, conversation, speaker: this.speaker || undefined });
      } else if (voice === "assistant" && text.trim() && fits(text)) {
        await this.heed.say(text, { id, conversation, role: "assistant" });
      }
    }
  }

  /** The same history twice running is a retry. After another turn it is said anew, and may revive an old value. */
  private async turnID(last: Slot): Promise<string> {
    const name = `turn/${await digest(this.space.name, this.speaker, this.report.conversation)}`;
    const [latest, known] = (await this.settings.memory.get(name))?.split(" ") ?? [];
    if (latest === last.key && known) {
      return known;
    }
    const turn = crypto.randomUUID();
    await this.settings.memory.set(name, `${last.key} ${turn}`);
    return turn;
  }

  /** Checks a reply, and returns what to tell the model if it breaks a hard item. */
  private async judge(drafts: Draft[]): Promise<string> {
    const situation = { ...this.situation, task: this.task };
    const broken = new Map<string, string>();
    this.report.broken = [];
    this.report.verdict = this.report.problem ? "unavailable" : "pass";
    for (const draft of drafts) {
      const checked = await (typeof draft === "string"
        ? this.heed.check(draft, { ...situation, surface: "reply" })
        : this.heed.check(undefined, { ...situation, tool_call: draft }));
      this.worsen(checked.verdict);
      for (const { item, outcome, reason = "" } of checked.results) {
        if (outcome === "broken" && (item.strength === "must" || item.strength === "must_not")) {
          broken.set(item.id, `- ${item.quote} (${reason})`.replaceAll("\n", " "));
        }
      }
      this.report.broken = [...broken.keys()];
    }
    return broken.size ? `${heading}An earlier answer here was held back, since it broke:\n${[...broken.values()].join("\n")}\n` : "";
  }
}
