// Finds the server, as the command line does.

import { HeedError } from "./errors.js";

/** Is asked before every attempt, since a local server may move. */
export type Locator = (signal: AbortSignal) => Promise<{ url: string; token: string }>;

export function locator(givenURL?: string, givenToken?: string): Locator {
  const environment = typeof process === "undefined" ? {} : process.env;
  const url = givenURL || environment.HEED_URL?.trim();
  const token = givenToken || environment.HEED_TOKEN?.trim();
  if (!url) {
    // Loaded late, so that a client with a URL needs nothing of Node's.
    return async (signal) => (await import("./local.js")).localServer(token, signal);
  }
  if (!/^https?:\/\//.test(url)) {
    throw new HeedError(`the server's URL ${JSON.stringify(url)} must start with http:// or https://`);
  }
  if (!token) {
    throw new HeedError("a URL needs a token; pass one, or set HEED_TOKEN");
  }
  return () => Promise.resolve({ url: url.replace(/\/+$/, ""), token });
}
