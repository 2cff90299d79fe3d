export { Client, Space, type ClientOptions } from "./client.js";
export { HeedError, Problem, StillBroken, Unreachable, type Code } from "./errors.js";
export type * as types from "./types.js";
