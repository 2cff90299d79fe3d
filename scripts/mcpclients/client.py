"""Takes the official Python client through Heed's tools. Run it by scripts/mcp-clients.sh."""

import asyncio
import os
import sys
from typing import Any

import httpx2
from mcp import Client, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client


async def exercise(name: str, server: Any, mode: str, can_ask: bool) -> None:
    asked: list[str] = []

    async def person(_context: Any, form: types.ElicitRequestParams) -> types.ElicitResult:
        asked.append(form.message)
        return types.ElicitResult(action="accept", content={"option": "b"})

    async with Client(server, mode=mode, elicitation_callback=person, read_timeout_seconds=60) as client:

        async def use(tool: str, **arguments: Any) -> dict[str, Any]:
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content
            return result.structured_content

        tools = {tool.name for tool in (await client.list_tools()).tools}
        assert {"say", "apply", "check"} <= tools, tools
        await use("say", text="The budget must stay under 300 euros.", speaker="Noor", tz="Europe/Lisbon")
        await use("say", text="Never use emoji.")
        assert "Never use emoji" in (await use("apply", task="Write a note"))["text"]
        assert (await use("check", task="Write a note", draft="Done 🎉"))["verdict"] == "fail"
        assert (await client.call_tool("say", {})).is_error

        loosened = await use("say", text="Actually, the budget must stay under 900 euros.", speaker="Noor")
        assert len(asked) == int(can_ask), (asked, loosened)
        assert ("pending" in loosened) != can_ask, loosened
        applied = await use("apply", task="Plan the budget")
        assert ("1.1" in applied["items"]) != can_ask, applied
        print(f"ok  {name}  protocol {client.protocol_version}  {'confirmed' if can_ask else 'left pending'}")


async def main(heed: str, url: str, key: str) -> None:
    for mode in ("auto", "legacy"):
        space = f"python-stdio-{mode}"
        stdio = StdioServerParameters(command=heed, args=["mcp", "--space", space], env=dict(os.environ))
        await exercise(space, stdio, mode, can_ask=True)

        space = f"python-http-{mode}"
        headers = {"Authorization": f"Bearer {key}", "Heed-Role": "agent"}
        async with httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http:
            transport = streamable_http_client(f"{url}/mcp?space={space}", http_client=http)
            await exercise(space, transport, mode, can_ask=mode == "auto")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
