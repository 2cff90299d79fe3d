"""What the client raises."""

import json

from . import types


class HeedError(Exception):
    """The base of every error here."""


class Unreachable(HeedError):
    """No answer came in time. A write may or may not be stored."""


class StillBroken(HeedError):
    """A middleware fails closed, and the model's last reply breaks the hard items whose ids are in `broken`."""

    def __init__(self, broken: list[str]) -> None:
        super().__init__(broken)
        self.broken = broken

    def __str__(self) -> str:
        return "the model's reply still breaks " + ", ".join(self.broken)


class Problem(HeedError):
    """The server's refusal. `code` is stable, and empty where some other server has answered."""

    def __init__(self, body: types.Problem) -> None:
        super().__init__(body)
        self.status = body.get("status", 0)
        self.code = body["code"]
        self.detail = body["detail"]
        self.retry_after = body.get("retry_after", 0)
        self.changed = body.get("changed", [])

    def __str__(self) -> str:
        return self.detail


class Invalid(Problem):
    """The request is malformed, or a field is unknown or impossible."""


class Unauthorized(Problem):
    """The token is missing, wrong or revoked."""


class Forbidden(Problem):
    """The key's role, spaces or speaker do not allow it."""


class NotFound(Problem):
    """There is no such route or record."""


class Conflict(Problem):
    """It does not fit what is on record."""


class BasisChanged(Conflict):
    """What applies has changed since the result was begun. `changed` lists how."""


class TooLarge(Problem):
    """The input is over a limit."""


class RateLimited(Problem):
    """The key is over its rate. `retry_after` is in seconds."""


class Unavailable(Problem):
    """A part of the server did not answer."""


_BY_STATUS: dict[int, type[Problem]] = {
    400: Invalid,
    401: Unauthorized,
    403: Forbidden,
    404: NotFound,
    409: Conflict,
    413: TooLarge,
    422: Invalid,
    429: RateLimited,
    503: Unavailable,
}


def problem_of(status: int, retry_after: str, content: bytes) -> Problem:
    body: types.Problem = {"title": "", "code": "", "detail": f"the server answered {status}"}
    try:
        sent = json.loads(content)
        if isinstance(sent["code"], str) and isinstance(sent["detail"], str):
            body = sent
    except (ValueError, KeyError, TypeError):
        pass  # a proxy, or some other server, has answered
    body["status"] = status
    if retry_after.isdecimal():
        body["retry_after"] = int(retry_after)
    if body["code"] == "basis_changed":
        return BasisChanged(body)
    return _BY_STATUS.get(status, Problem)(body)
