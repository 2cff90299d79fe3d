"""A real server for the tests, in a scratch folder. HEED_TEST_BINARY names the program."""

import os
import subprocess
import uuid
from collections.abc import Iterator

import pytest

import heed


@pytest.fixture(scope="session", autouse=True)
def client(tmp_path_factory: pytest.TempPathFactory) -> Iterator[heed.Client]:
    binary = os.environ.get("HEED_TEST_BINARY")
    if not binary:
        pytest.exit("HEED_TEST_BINARY must name a heed binary; scripts/clients.sh sets it")
    scratch = tmp_path_factory.mktemp("heed")
    (scratch / "heed").symlink_to(str(binary))
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("PATH", str(scratch), prepend=os.pathsep)
        environment.setenv("HEED_DATA", str(scratch / "data"))
        settings = {"LISTEN": "127.0.0.1:0", "ENCODER": "off", "IDLE_EXIT": "2m", "URL": "", "TOKEN": ""}
        for name, value in settings.items():
            environment.setenv("HEED_" + name, value)
        environment.setenv("LANGSMITH_TRACING", "false")
        with heed.Client() as local:
            local.status()
            yield local
        subprocess.run(["heed", "stop"], check=True, capture_output=True)


@pytest.fixture
def space(client: heed.Client) -> heed.Space:
    return client.space(uuid.uuid4().hex)
