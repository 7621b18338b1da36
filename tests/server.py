"""A real `legwork serve` on loopback, with a database of its own."""

import os
import re
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager, suppress
from http.cookiejar import CookieJar, DefaultCookiePolicy
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg
import pytest

ROOT = Path(__file__).parent.parent
SECONDS_TO_START = 90
SECONDS_OF_PATIENCE = 60  # only so that a fault ends its test
ON_POSTGRES = os.environ.get("DATABASE_URL", "").startswith("postgres")
needs_postgres = pytest.mark.skipif(not ON_POSTGRES, reason="needs Postgres: set DATABASE_URL")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


class Server:
    program = (sys.executable, str(ROOT / "manage.py"))

    def __init__(self, folder, *arguments, **environment):
        self.port, self.arguments = free_port(), arguments
        self.url = f"http://127.0.0.1:{self.port}"
        # Everyone shares it, so it keeps no cookie; nor a connection, which a restart would cut.
        self.http = httpx.Client(
            base_url=self.url,
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=0),
            timeout=SECONDS_OF_PATIENCE,
            trust_env=False,
            verify=False,
        )
        self.log = Path(folder) / f"server-{self.port}.log"
        inherited = {name: value for name, value in os.environ.items() if "LEGWORK_" not in name}
        self.environment = inherited | {
            "PYTHONDONTWRITEBYTECODE": "",  # or each start compiles the project again
            "DJANGO_SETTINGS_MODULE": "legwork.settings",
            "LEGWORK_DATA_DIR": str(folder),
            "LEGWORK_API_RATE": "1000000/min",
            "LEGWORK_JOIN_RATE": "1000000/min",
            **environment,
        }

    def command(self, *arguments):
        return [*self.program, *arguments]

    def start(self):
        command = self.command("serve", "--port", str(self.port), *self.arguments)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        deadline = time.monotonic() + SECONDS_TO_START
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if self.http.get("/healthz").is_success:
                    return
            time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def run(self, *arguments):
        """Run another `legwork` command on this server's data, and return what it prints."""
        command = self.command(*arguments)
        return subprocess.check_output(command, env=self.environment, text=True).strip()

    def shell(self, script):
        return self.run("shell", "--no-imports", "--command", script)

    def token(self, username):
        return self.run("token", username, "--create")

    def demo_links(self):
        """Return the links that sign in as the demo's DM and its player."""
        return re.findall(r"http\S+/in/\S+", self.log.read_text())[-2:]


@contextmanager
def scratch_database():
    """Yield a DATABASE_URL: a new database beside the tests' Postgres, or blank for SQLite."""
    if not ON_POSTGRES:
        yield ""
        return
    url, name = os.environ["DATABASE_URL"], f"legwork_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(url, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def serving(folder, *arguments, program=Server.program, **environment):
    with scratch_database() as database_url:
        server = Server(folder, *arguments, **{"DATABASE_URL": database_url, **environment})
        server.program = program
        server.start()
        try:
            yield server
        finally:
            server.stop()
