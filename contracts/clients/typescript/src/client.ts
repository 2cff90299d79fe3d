// The client. Its methods are generated, in operations.ts.

import { Caller } from "./calls.js";
import { Problem } from "./errors.js";
import { follow } from "./follow.js";
import { locator } from "./locate.js";
import { ServerOperations, SpaceOperations } from "./operations.js";
import type * as types from "./types.js";

export interface ClientOptions {
  /** The default is HEED_URL, else the local server, which is started if `heed` is on PATH. */
  url?: string;
  /** The default is HEED_TOKEN, else the local server's own. */
  token?: string;
  /** Lowers the key's role. */
  role?: types.Key["role"];
  /** For a whole call, with its retries. The default is a minute. */
  timeoutMs?: number;
  fetch?: typeof fetch;
}

/** A Heed server. */
export class Client extends ServerOperations {
  constructor(options: ClientOptions = {}) {
    const { url, token, role, timeoutMs = 60_000, fetch = globalThis.fetch } = options;
    super(new Caller({ locate: locator(url, token), role, timeoutMs, fetch }));
  }

  /** A space exists from its first use. */
  space(name: string): Space {
    if (!/^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$/.test(name)) {
      const detail = `space name ${JSON.stringify(name)} must be 1 to 64 letters, digits, - or _, and start with a letter or digit`;
      throw new Problem({ status: 422, code: "invalid", detail });
    }
    return new Space(name, this.caller.with({ space: name }));
  }
}

/** One ledger. */
export class Space extends SpaceOperations {
  constructor(
    readonly name: string,
    caller: Caller,
  ) {
    super(caller);
  }

  /** Returns a copy whose calls may each take so long, with their retries. */
  withTimeout(timeoutMs: number): Space {
    return new Space(this.name, this.caller.with({ timeoutMs }));
  }

  /** Returns a copy whose calls, and whose following, end with the signal. */
  withSignal(signal: AbortSignal | undefined): Space {
    return new Space(this.name, this.caller.with({ signal }));
  }

  /**
   * Yields each change after a revision, in order and once, and resumes after a broken connection.
   * With no revision, it starts at the one that is present when the iteration begins.
   */
  follow(after?: number): AsyncGenerator<types.Change> {
    return follow(this.caller, after);
  }
}
