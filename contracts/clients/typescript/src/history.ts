// A chat's history, with what has been added to it.

import type { Memory } from "./memory.js";

export interface Message {
  voice: "human" | "assistant" | "tool" | "other";
  /** For a tool's result this is the id of the call, since frameworks shorten old results. */
  text: string;
}

/** A message that something may be added to. */
export interface Slot {
  index: number;
  human: boolean;
  /** A hash of the history up to it. */
  key: string;
  list: string;
  feedback: string;
}

export async function digest(...fields: string[]): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(fields)));
  return Array.from(new Uint8Array(hash, 0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function recall(memory: Memory, key: string, messages: Message[]): Promise<Slot[]> {
  const places: Pick<Slot, "index" | "human" | "key">[] = [];
  for (const [index, { voice, text }] of messages.entries()) {
    if (voice !== "other") {
      key = await digest(key, voice, text);
    }
    if (voice === "human" || voice === "tool") {
      places.push({ index, human: voice === "human", key });
    }
  }
  return Promise.all(
    places.map(async (place) => {
      const [list, feedback] = await Promise.all([memory.get(`list/${place.key}`), memory.get(`feedback/${place.key}`)]);
      return { ...place, list: list ?? "", feedback: feedback ?? "" };
    }),
  );
}
