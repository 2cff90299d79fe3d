// The server of a data folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

import { HeedError, Unreachable } from "./errors.js";

export async function localServer(token: string | undefined, signal: AbortSignal): Promise<{ url: string; token: string }> {
  const folder = dataFolder();
  const url = (await serving(folder)) ?? (await start(folder, signal));
  try {
    return { url, token: token || (await readFile(join(folder, "token"), "utf8")).trim() };
  } catch (cause) {
    throw new HeedError(`the server's token cannot be read, so set HEED_TOKEN: ${String(cause)}`, { cause });
  }
}

function dataFolder(): string {
  const { HEED_DATA, XDG_DATA_HOME, APPDATA } = process.env;
  const usual: Partial<Record<NodeJS.Platform, string>> = { darwin: join(homedir(), "Library", "Application Support"), win32: APPDATA };
  return resolve(HEED_DATA || join(XDG_DATA_HOME || usual[process.platform] || join(homedir(), ".local", "share"), "heed"));
}

/** Names an address only while its process lives, so the token does not go to whatever took the port. */
async function serving(folder: string): Promise<string | undefined> {
  try {
    const { url, pid } = JSON.parse(await readFile(join(folder, "address"), "utf8")) as { url?: string; pid: number };
    process.kill(pid, 0);
    return url;
  } catch {
    return undefined;
  }
}

/** Any command that needs the server starts it. If it is slow, it is left to finish for the next call. */
async function start(folder: string, signal: AbortSignal): Promise<string> {
  const command = spawn("heed", ["key", "me"], { env: { ...process.env, HEED_DATA: folder, HEED_URL: "" }, stdio: "ignore" });
  try {
    await once(command, "exit", { signal });
  } catch (cause) {
    signal.throwIfAborted();
    throw new Unreachable(`no server holds ${folder}, and heed is not on PATH; run \`heed serve\`, or set HEED_URL`, { cause });
  }
  const url = await serving(folder);
  if (!url) {
    throw new Unreachable(`no server could be started for ${folder}; \`heed doctor\` names the cause`);
  }
  return url;
}
