// A real server for the tests, in a scratch folder. HEED_TEST_BINARY names the program.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";

import { Client, type Space } from "heed-client";

const binary = process.env.HEED_TEST_BINARY;
if (!binary) {
  throw new Error("HEED_TEST_BINARY must name a heed binary; scripts/clients.sh sets it");
}
const scratch = mkdtempSync(join(tmpdir(), "heed-"));
symlinkSync(binary, join(scratch, "heed"));
Object.assign(process.env, {
  PATH: scratch + delimiter + process.env.PATH,
  HEED_DATA: join(scratch, "data"),
  HEED_LISTEN: "127.0.0.1:0",
  HEED_ENCODER: "off",
  HEED_IDLE_EXIT: "2m",
  HEED_URL: "",
  HEED_TOKEN: "",
});

export async function stopServer(): Promise<void> {
  await promisify(execFile)("heed", ["stop"]);
}

after(async () => {
  await stopServer();
  rmSync(scratch, { recursive: true });
});

export const client = new Client();
await client.status();

export function newSpace(): Space {
  return client.space(crypto.randomUUID());
}

export async function all<T>(rows: AsyncIterable<T>): Promise<T[]> {
  const found: T[] = [];
  for await (const row of rows) {
    found.push(row);
  }
  return found;
}
