// Takes the official TypeScript client through Heed's tools. Run it by scripts/mcp-clients.sh.
import assert from "node:assert/strict";

import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

type Mode = "auto" | "legacy";

interface Reply {
  text: string;
  verdict?: string;
  items?: string[];
  pending?: string[];
}

async function exercise(name: string, transport: Transport, mode: Mode, canAsk: boolean): Promise<void> {
  const asked: string[] = [];
  const client = new Client({ name, version: "1" }, { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode } });
  client.setRequestHandler("elicitation/create", (request) => {
    asked.push(request.params.message);
    return { action: "accept", content: { option: "b" } };
  });
  await client.connect(transport);

  async function use(tool: string, input: Record<string, unknown>): Promise<Reply> {
    const result = await client.callTool({ name: tool, arguments: input });
    assert.ok(!result.isError, JSON.stringify(result.content));
    return result.structuredContent as Reply;
  }

  const tools = (await client.listTools()).tools.map((tool) => tool.name);
  assert.ok(["say", "apply", "check"].every((tool) => tools.includes(tool)), tools.join());
  await use("say", { text: "The budget must stay under 300 euros.", speaker: "Noor", tz: "Europe/Lisbon" });
  await use("say", { text: "Never use emoji." });
  assert.match((await use("apply", { task: "Write a note" })).text, /Never use emoji/);
  assert.equal((await use("check", { task: "Write a note", draft: "Done 🎉" })).verdict, "fail");
  assert.ok((await client.callTool({ name: "say", arguments: {} })).isError);

  const loosened = await use("say", { text: "Actually, the budget must stay under 900 euros.", speaker: "Noor" });
  assert.equal(asked.length, canAsk ? 1 : 0, loosened.text);
  assert.equal(loosened.pending === undefined, canAsk, loosened.text);
  const applied = await use("apply", { task: "Plan the budget" });
  assert.equal(applied.items?.includes("1.1"), !canAsk, applied.text);
  console.log(`ok  ${name}  protocol ${client.getNegotiatedProtocolVersion()}  ${canAsk ? "confirmed" : "left pending"}`);
  await client.close();
}

const [heed, url, key] = process.argv.slice(2);
for (const mode of ["auto", "legacy"] as const) {
  let space = `typescript-stdio-${mode}`;
  const env = process.env as Record<string, string>;
  await exercise(space, new StdioClientTransport({ command: heed, args: ["mcp", "--space", space], env }), mode, true);

  space = `typescript-http-${mode}`;
  const requestInit = { headers: { Authorization: `Bearer ${key}`, "Heed-Role": "agent" } };
  await exercise(space, new StreamableHTTPClientTransport(new URL(`${url}/mcp?space=${space}`), { requestInit }), mode, mode === "auto");
}
