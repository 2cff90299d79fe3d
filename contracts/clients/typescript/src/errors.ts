import type * as types from "./types.js";

/** The base of every error here. */
export class HeedError extends Error {
  override name = this.constructor.name;
}

/** No answer came in time. A write may or may not be stored. */
export class Unreachable extends HeedError {}

/** A middleware fails closed, and the model's last reply breaks these hard items. */
export class StillBroken extends HeedError {
  constructor(readonly broken: string[]) {
    super(`the model's reply still breaks ${broken.join(", ")}`);
  }
}

/** Codes are stable, and more may come. It is empty where some other server has answered. */
export type Code =
  | "malformed"
  | "invalid"
  | "unauthorized"
  | "forbidden"
  | "rate_limited"
  | "basis_changed"
  | "not_found"
  | "conflict"
  | "too_large"
  | "space_full"
  | "unavailable"
  | "internal"
  | (string & {});

/** The server's refusal. */
export class Problem extends HeedError {
  readonly status: number;
  readonly code: Code;
  /** Seconds to wait, or 0. */
  readonly retryAfter: number;
  /** For basis_changed: how what applies differs now. */
  readonly changed: types.Effect[];

  constructor(body: Omit<types.Problem, "title">) {
    super(body.detail);
    this.status = body.status ?? 0;
    this.code = body.code;
    this.retryAfter = body.retry_after ?? 0;
    this.changed = body.changed ?? [];
  }
}

export async function problemOf(response: Response): Promise<Problem> {
  const sent = (await response.json().catch(() => null)) as Partial<types.Problem> | null;
  const retryAfter = Number(response.headers.get("Retry-After"));
  const heard = { status: response.status, retry_after: retryAfter > 0 ? retryAfter : 0 };
  if (typeof sent?.code === "string" && typeof sent.detail === "string") {
    return new Problem({ ...heard, code: sent.code, detail: sent.detail, changed: sent.changed });
  }
  return new Problem({ ...heard, code: "", detail: `the server answered ${response.status}` });
}
