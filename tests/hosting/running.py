"""Running `legwork` commands as an operator does, on a machine with something wrong with it."""

import os
import resource
import subprocess
import sys
from functools import partial

from tests.server import ROOT, SECONDS_OF_PATIENCE, Server

# Root may write anywhere, until it gives that power up.
OBEYING_PERMISSIONS = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


class OddServer(Server):
    """Its commands run `prelude` first. It is on SQLite unless told otherwise."""

    def __init__(self, folder, *arguments, prelude="", **environment):
        # A limit on the size of files would cut compiled modules short, and they would be kept.
        usual = {"DATABASE_URL": "", "PYTHONDONTWRITEBYTECODE": "1", "PYTHONPATH": str(ROOT)}
        super().__init__(folder, *arguments, **usual | environment)
        self.script = f"{prelude}\nfrom legwork.cli import main\nmain()"

    def command(self, *arguments):
        return [*OBEYING_PERMISSIONS, sys.executable, "-c", self.script, *arguments]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *raised):
        self.stop()


def attempt(folder, *arguments, room=None, **environment):
    """With `room`, the disk is full for any file past that many bytes."""
    server = OddServer(folder, **environment)
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room))
    return subprocess.run(
        server.command(*arguments),
        env=server.environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=None if room is None else limit,
        start_new_session=True,  # with no terminal to ask for a password
        timeout=SECONDS_OF_PATIENCE,
    )


def refusal(*arguments, **environment):
    finished = attempt(*arguments, **environment)
    assert finished.returncode == 1
    assert "Traceback" not in finished.stderr
    return finished.stderr
