"""A stand-in for OpenAI's and Anthropic's APIs. A reply that starts with $ is a call of the shell."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Object = dict[str, Any]
# A whole reply, and the same as a stream of events.
Reply = tuple[Object, list[Object]]


def halves(text: str) -> list[str]:
    return [text[: len(text) * 2 // 3], text[len(text) * 2 // 3 :]]


def chat(text: str, arguments: str) -> Reply:
    head = {"id": "chat-1", "created": 1, "model": "m"}
    call = {"id": "call-1", "type": "function", "function": {"name": "shell", "arguments": arguments}}
    message: Object = {"tool_calls": [call]} if arguments else {"content": text}
    deltas: list[Object] = [{"content": half} for half in halves(text)]
    if arguments:
        deltas = [{"tool_calls": [call | {"index": 0, "function": {"name": "shell", "arguments": ""}}]}]
        deltas += [{"tool_calls": [{"index": 0, "function": {"arguments": half}}]} for half in halves(arguments)]
    end = {"index": 0, "finish_reason": "tool_calls" if arguments else "stop"}
    choices: list[list[Object]] = [[{"index": 0, "delta": delta}] for delta in [{"role": "assistant"}, *deltas]]
    events = [head | {"object": "chat.completion.chunk", "choices": each} for each in [*choices, [end | {"delta": {}}], []]]
    return head | {"object": "chat.completion", "choices": [end | {"message": message | {"role": "assistant"}}]}, events


def responses(text: str, arguments: str) -> Reply:
    part = {"type": "output_text", "text": text, "annotations": []}
    item: Object = {"type": "message", "id": "m1", "role": "assistant", "status": "completed", "content": [part]}
    place = {"output_index": 0, "content_index": 0, "item_id": "m1"}
    begun: Object = item | {"content": []}
    middle: list[Object] = [place | {"type": "response.content_part.added", "part": part | {"text": ""}}]
    middle += [place | {"type": "response.output_text.delta", "delta": half, "logprobs": []} for half in halves(text)]
    if arguments:
        item = {"type": "function_call", "id": "m1", "call_id": "call-1", "name": "shell", "arguments": arguments}
        begun = item | {"arguments": ""}
        middle = [place | {"type": "response.function_call_arguments.delta", "delta": half} for half in halves(arguments)]
    whole = {"id": "resp-1", "object": "response", "created_at": 1, "model": "m", "status": "completed", "output": [item]}
    events: list[Object] = [
        {"type": "response.created", "response": whole | {"status": "in_progress", "output": []}},
        {"type": "response.output_item.added", "output_index": 0, "item": begun},
        *middle,
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": whole},
    ]
    return whole, [event | {"sequence_number": number} for number, event in enumerate(events)]


def messages(text: str, arguments: str) -> Reply:
    block: Object = {"type": "text", "text": text}
    begun, deltas = block | {"text": ""}, [{"type": "text_delta", "text": half} for half in halves(text)]
    if arguments:
        block = {"type": "tool_use", "id": "call-1", "name": "shell", "input": json.loads(arguments)}
        begun, deltas = block | {"input": {}}, [{"type": "input_json_delta", "partial_json": half} for half in halves(arguments)]
    usage, end = {"input_tokens": 1, "output_tokens": 1}, {"stop_reason": "tool_use" if arguments else "end_turn"}
    head: Object = {"id": "msg-1", "type": "message", "role": "assistant", "model": "m", "usage": usage}
    return head | end | {"content": [block]}, [
        {"type": "message_start", "message": head | {"content": []}},
        {"type": "content_block_start", "index": 0, "content_block": begun},
        {"type": "ping"},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": end, "usage": usage},
        {"type": "message_stop"},
    ]


class StandIn(ThreadingHTTPServer):
    """Gives the replies in turn, and repeats the last. A number is an error with that status."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.play()

    def play(self, *replies: str | int) -> None:
        self.replies = replies
        self.heard: list[Object] = []
        self.headers: dict[str, str] = {}


class Handler(BaseHTTPRequestHandler):
    server: StandIn

    def do_POST(self) -> None:
        model, request = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = model.replies[min(len(model.heard), len(model.replies) - 1)]
        model.heard.append(request)
        model.headers = {name.lower(): value for name, value in self.headers.items()}
        if isinstance(reply, int):
            self.answer(reply, "application/json", json.dumps({"error": {"type": "busy", "message": "slow down"}}))
            return
        dialect = {"/v1/chat/completions": chat, "/v1/responses": responses, "/v1/messages": messages}[self.path]
        whole, events = dialect(reply, json.dumps({"command": reply[1:]}) if reply[0] == "$" else "")
        if not request.get("stream"):
            self.answer(200, "application/json", json.dumps(whole))
        elif dialect is chat:
            self.answer(200, "text/event-stream", *(f"data: {json.dumps(event)}\n\n" for event in events), "data: [DONE]\n\n")
        else:
            self.answer(200, "text/event-stream", *(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events))

    def answer(self, status: int, kind: str, *chunks: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        for chunk in chunks:
            self.wfile.write(chunk.encode())

    def log_message(self, *_: Any, **__: Any) -> None:
        pass
