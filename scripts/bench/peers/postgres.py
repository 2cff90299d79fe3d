"""Hindsight's embedded PostgreSQL (pg0), kept wholly inside one folder."""

from __future__ import annotations

import os
import pwd
import shutil
import socket
import stat
import subprocess
from importlib.resources import files
from pathlib import Path
from typing import Any


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Postgres:
    def __init__(self, folder: Path) -> None:
        self.home = folder / "postgres"
        self.account: dict[str, Any] = {}
        self.home.mkdir(exist_ok=True)
        if not (self.home / "pg0").exists():
            shutil.copy(str(files("pg0") / "bin" / "pg0"), self.home)
        if os.geteuid() == 0:
            self.hand_to_nobody()
        port = free_port()
        self.url = f"postgresql://postgres:postgres@127.0.0.1:{port}/postgres"
        self.pg0("start", "--port", str(port), "--data-dir", str(self.home / "data"), "-c", "listen_addresses=127.0.0.1")

    def hand_to_nobody(self) -> None:
        """PostgreSQL does not run as root, and asks for an unprivileged user."""
        for parent in self.home.parents:
            if not parent.stat().st_mode & stat.S_IXOTH:
                raise PermissionError(f"PostgreSQL runs as the user nobody, who cannot enter {parent}: give it mode 0711")
        nobody = pwd.getpwnam("nobody")
        os.chown(self.home, nobody.pw_uid, nobody.pw_gid)
        self.account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def pg0(self, *arguments: str) -> None:
        environment = {"HOME": str(self.home), "PATH": os.defpath, "LANG": "C.UTF-8"}
        command = [str(self.home / "pg0"), *arguments]
        options = {"env": environment, "cwd": self.home, "stdin": subprocess.DEVNULL, **self.account}
        done = subprocess.run(command, check=False, capture_output=True, **options)
        if done.returncode:
            raise RuntimeError(f"pg0 {arguments[0]}: {done.stderr.decode(errors='replace').strip()}")

    def pid(self) -> int:
        return int((self.home / "data" / "postmaster.pid").read_text().split()[0])

    def close(self) -> None:
        self.pg0("stop")
