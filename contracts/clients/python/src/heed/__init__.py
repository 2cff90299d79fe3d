"""The client for Heed, a requirements ledger for AI agents.

with heed.Client() as client:
    shop = client.space("shop")
    shop.say("Never push to main.")
    print(shop.apply("Ship the fix")["prompt"])
"""

from . import types
from ._client import AsyncClient, AsyncSpace, Client, Role, Space
from ._errors import (
    BasisChanged,
    Conflict,
    Forbidden,
    HeedError,
    Invalid,
    NotFound,
    Problem,
    RateLimited,
    StillBroken,
    TooLarge,
    Unauthorized,
    Unavailable,
    Unreachable,
)

__all__ = [
    "AsyncClient",
    "AsyncSpace",
    "BasisChanged",
    "Client",
    "Conflict",
    "Forbidden",
    "HeedError",
    "Invalid",
    "NotFound",
    "Problem",
    "RateLimited",
    "Role",
    "Space",
    "StillBroken",
    "TooLarge",
    "Unauthorized",
    "Unavailable",
    "Unreachable",
    "types",
]
