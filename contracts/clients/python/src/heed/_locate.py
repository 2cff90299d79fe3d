"""Finds the server, as the command line does."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from ._errors import HeedError, Unreachable
from ._wire import Wire


@dataclass(frozen=True)
class Locator:
    url: str
    token: str
    folder: Path

    @classmethod
    def of(cls, url: str | None, token: str | None) -> "Locator":
        url = url or os.environ.get("HEED_URL", "").strip()
        token = token or os.environ.get("HEED_TOKEN", "").strip()
        if url and not url.startswith(("http://", "https://")):
            raise HeedError(f"the server's URL {url!r} must start with http:// or https://")
        if url and not token:
            raise HeedError("a URL needs a token; pass one, or set HEED_TOKEN")
        return cls(url.rstrip("/"), token, Path() if url else _data_folder())

    async def locate(self, wire: Wire, patience: float) -> tuple[str, str]:
        """Returns the URL and the token. It is asked before every attempt, since a local server may move."""
        if self.url:
            return self.url, self.token
        url = self._serving() or await wire.block(lambda: self._start(patience))
        try:
            return url, self.token or (self.folder / "token").read_text().strip()
        except OSError as error:
            raise HeedError(f"the server's token cannot be read, so set HEED_TOKEN: {error}") from error

    def _serving(self) -> str:
        """Names an address only while its server lives, so the token does not go to whatever took the port."""
        try:
            address = json.loads((self.folder / "address").read_bytes())
            return str(address["url"]) if _held(self.folder / "lock") else ""
        except (OSError, ValueError, KeyError):
            return ""

    def _start(self, patience: float) -> str:
        program = shutil.which("heed")
        if not program:
            raise Unreachable(f"no server holds {self.folder}, and heed is not on PATH; run `heed serve`, or set HEED_URL")
        # Any command that needs the server starts it. If it is slow, it is left to finish for the next call.
        environment = os.environ | {"HEED_DATA": str(self.folder), "HEED_URL": ""}
        quiet = subprocess.DEVNULL
        command = subprocess.Popen([program, "key", "me"], env=environment, stdin=quiet, stdout=quiet, stderr=quiet)
        try:
            command.wait(patience)
        except subprocess.TimeoutExpired:
            raise Unreachable(f"the server for {self.folder} is still starting") from None
        if url := self._serving():
            return url
        raise Unreachable(f"no server could be started for {self.folder}; `heed doctor` names the cause")


def _data_folder() -> Path:
    if named := os.environ.get("HEED_DATA"):
        return Path(named).absolute()
    if base := os.environ.get("XDG_DATA_HOME"):
        return Path(base, "heed")
    usual = {"darwin": "~/Library/Application Support", "win32": os.environ.get("APPDATA", "~")}
    return Path(usual.get(sys.platform, "~/.local/share"), "heed").expanduser()


def _held(lock: Path) -> bool:
    with lock.open("rb") as file:
        try:
            if sys.platform == "win32":
                file.read(1)  # the holder's lock covers the first byte
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            return True
    return False
