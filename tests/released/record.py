"""Keep a release: `python -m tests.released.record CHECKOUT NAME`.

It runs the checkout's own code and libraries, on SQLite or, with DATABASE_URL set, on Postgres.
"""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.integration.visitors import Caller, running  # noqa: E402
from tests.released import databases, python_surface, story  # noqa: E402
from tests.released.answers import answer  # noqa: E402
from tests.released.api_surface import without_prose  # noqa: E402
from tests.released.readings import paths_to_read  # noqa: E402
from tests.released.releases import KEPT  # noqa: E402
from tests.server import Server, scratch_database  # noqa: E402

# The one change made behind the release's back, so that the dump does not expire.
PUT_OFF_EXPIRY = """
from django.contrib.sessions.models import Session
from accounts.models import SignInLink
from campaigns.models import Invitation

far_off = "2999-01-01T00:00:00Z"
Session.objects.update(expire_date=far_off)
SignInLink.objects.update(expires=far_off)
Invitation.objects.update(expires=far_off)
"""
PRINT_SURFACE = f"""
import json, runpy
print(json.dumps(runpy.run_path({python_surface.__file__!r})["surface"]()))
"""


def answers_of(server, held, schema):
    answers = {}
    for name, campaign in held["campaigns"].items():
        dm = Caller(server, held["dm"]["token"], campaign["id"])
        guest = Caller(server, campaign["guest_token"], campaign["id"])
        paths = list(paths_to_read(dm, schema))
        answers[name] = {
            "dm": {path: answer(dm, path) for path in paths},
            "guest": {path: answer(guest, path) for path in paths},
        }
    return answers


def as_lines(value, depth):
    """Return JSON that has a line for each entry down to this depth, and is compact below it."""
    if not (depth and value and isinstance(value, dict)):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    lines = [f"{json.dumps(key)}:{as_lines(each, depth - 1)}" for key, each in value.items()]
    return "{\n" + ",\n".join(lines) + "\n}"


def record(program, folder, database_url):
    """Return the text of each file to keep, by its name."""
    server = Server(folder, DATABASE_URL=database_url)
    server.program = program
    with running(server):
        held = story.play(server) | {"secret_key": (folder / "secret_key").read_text()}
        server.shell(PUT_OFF_EXPIRY)
        schema = server.http.get("/api/v1/schema").json()
        answers = answers_of(server, held, schema)
        surface = json.loads(server.shell(PRINT_SURFACE))
    return {
        "api.json": as_lines(without_prose(schema), 3),
        "python.json": as_lines(surface, 2),
        f"{databases.VENDOR}.sql": databases.dump(folder, database_url).rstrip(),
        f"{databases.VENDOR}-held.json": as_lines(held, 2),
        f"{databases.VENDOR}-answers.json": as_lines(answers, 3),
    }


def main(checkout, release):
    program = [Path(checkout).resolve() / each for each in (".venv/bin/python", "manage.py")]
    with TemporaryDirectory() as folder, scratch_database() as database_url:
        files = record(program, Path(folder), database_url)
    (KEPT / release).mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (KEPT / release / name).write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
