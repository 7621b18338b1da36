"""What `serve` and the other commands say as they start, and that a bad start breaks nothing."""

import asyncio
import shutil
import socket
import sqlite3
import uuid
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import psycopg
import pytest
import uvicorn
from django.contrib.sessions.backends.db import SessionStore

from legwork.hosting import starting
from tests.hosting.running import OddServer, attempt, refusal
from tests.server import free_port, needs_postgres, scratch_database

slow = pytest.mark.thorough
# At the worst moment: a migration's tables are made, and it is not yet noted as applied.
CTRL_C = """
import signal
from django.db.migrations.recorder import MigrationRecorder
note = MigrationRecorder.record_applied
def interrupt(recorder, app, name):
    if app == "campaigns":
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.raise_signal(signal.SIGINT)
    note(recorder, app, name)
MigrationRecorder.record_applied = interrupt
"""


@slow
def test_ctrl_c_while_migrating_changes_nothing_and_the_next_run_succeeds(tmp_path):
    with scratch_database() as url:
        command = (tmp_path, "token", "ann", "--create")
        stopped = attempt(*command, prelude=CTRL_C, DATABASE_URL=url)
        assert (stopped.returncode, len(stopped.stderr.splitlines())) == (130, 1)
        assert "The database is as it was" in stopped.stderr
        assert attempt(*command, DATABASE_URL=url).stdout.startswith("lw_")


@slow
@needs_postgres
def test_a_postgres_user_who_does_not_own_the_database_is_given_a_cure_that_works(tmp_path):
    user = f"user_{uuid.uuid4().hex}"
    with scratch_database() as url, psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE ROLE {user} LOGIN PASSWORD 'secret'")
        admin.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")  # as from Postgres 15
        parts = urlsplit(url)
        theirs = parts._replace(netloc=f"{user}:secret@{parts.netloc.split('@')[-1]}").geturl()
        command = (tmp_path, "token", "ann", "--create")
        try:
            admin.execute(refusal(*command, DATABASE_URL=theirs).split("run: ")[1].split(";")[0])
            assert attempt(*command, DATABASE_URL=theirs).stdout.startswith("lw_")
        finally:
            admin.execute(f"REASSIGN OWNED BY {user} TO CURRENT_USER; DROP ROLE {user}")


@slow
def test_a_second_server_on_one_sqlite_file_is_refused_until_the_first_has_died(data, tmp_path):
    same_file = {"DATABASE_URL": f"sqlite:///{data}/../data/legwork.sqlite3"}
    with OddServer(data) as first:
        second = refusal(tmp_path, "serve", "--port", str(free_port()), **same_file)
        assert "Another Legwork is serving" in second
        first.process.kill()
    with OddServer(data) as third:
        assert third.http.get("/healthz").is_success


@slow
def test_a_stopped_server_leaves_everything_in_the_one_file(data, tmp_path):
    with OddServer(data) as server:
        bearer = {"Authorization": f"Bearer {server.token('ann')}"}
        server.http.post("/api/v1/campaigns", json={"name": "Kept"}, headers=bearer)
    with closing(sqlite3.connect(shutil.copy(data / "legwork.sqlite3", tmp_path))) as copy:
        assert copy.execute("SELECT name FROM campaigns_campaign").fetchall() == [("Kept",)]


@slow
def test_a_server_with_another_key_says_so_and_the_old_key_still_signs_in(data):
    sign_in = "from django.contrib.sessions.backends.db import SessionStore as S; S().create()"
    OddServer(data).shell(sign_in)
    with OddServer(data, LEGWORK_SECRET_KEY="mangled") as server:
        assert "put the old key back" in server.log.read_text()
    check = "from legwork.hosting.starting import key_fits_the_sign_ins as fits; print(fits())"
    assert OddServer(data).shell(check) == "True"


def test_a_key_that_was_changed_on_purpose_fits_once_someone_signs_in(db, settings):
    SessionStore().create()
    settings.SECRET_KEY = "another"
    assert not starting.key_fits_the_sign_ins()
    SessionStore().create()
    assert starting.key_fits_the_sign_ins()


@slow
@pytest.mark.parametrize("command", ["token", "changepassword", "backup"])
def test_a_mistyped_folder_is_named_and_gets_no_database(tmp_path, command):
    assert "There is no database at" in refusal(tmp_path, command, tmp_path / "ann")
    assert not (tmp_path / "legwork.sqlite3").exists()


@slow
def test_an_empty_file_from_a_failed_backup_is_not_served_in_silence(data):
    (data / "legwork.sqlite3").write_bytes(b"")
    with OddServer(data) as server:
        assert "restore another" in server.log.read_text()


@slow
def test_a_database_that_cannot_be_written_is_not_served(data):
    (data / "legwork.sqlite3").chmod(0o400)
    assert "must be able to write" in refusal(data, "serve", "--port", str(free_port()))


@slow
def test_a_damaged_database_is_named_and_left_alone(data):
    (data / "legwork.sqlite3").write_text("Not a database. " * 100)
    assert "restore a backup" in refusal(data, "token", "ann")
    assert (data / "legwork.sqlite3").read_text() == "Not a database. " * 100


@slow
def test_changepassword_with_no_terminal_says_so_and_sets_nothing(data):
    assert "Run this in a terminal" in refusal(data, "changepassword", "ann")
    with closing(sqlite3.connect(data / "legwork.sqlite3")) as database:
        assert database.execute("SELECT password FROM accounts_user").fetchone()[0][0] == "!"


@slow
def test_a_test_mail_that_cannot_be_sent_names_the_setting(data):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        mail = {"LEGWORK_EMAIL_URL": f"smtp://127.0.0.1:{deaf.getsockname()[1]}"}
        told = refusal(data, "sendtestemail", "a@b.test", LEGWORK_URL="http://b.test", **mail)
    assert "LEGWORK_EMAIL_URL" in told


@slow
def test_the_qr_code_goes_down_a_pipe_with_a_windows_code_page(data):
    greet = """if True:
        from legwork.management.commands import serve
        serve.wifi_address = lambda: "192.168.1.20"
        serve.Command().greet("0.0.0.0", 8000, with_demo=False)
    """
    assert "█" in attempt(data, "shell", "--command", greet, PYTHONIOENCODING="cp1252").stdout


def test_on_windows_postgres_gets_a_loop_that_psycopg_accepts(monkeypatch):
    monkeypatch.setattr(starting, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(starting, "connection", SimpleNamespace(vendor="postgresql"))
    config = uvicorn.Config("legwork.asgi:application", loop=starting.event_loop(), log_config=None)
    assert config.get_loop_factory() is asyncio.SelectorEventLoop
