import shutil
import socket
import subprocess

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from accounts.models import User
from legwork.hosting.upgrading import migrate_forwards
from tests.hosting.running import attempt, refusal
from tests.pictures import fetched, set_picture
from tests.server import ON_POSTGRES, Server, scratch_database

pytestmark = pytest.mark.thorough


def test_the_deployment_check_is_clean_with_an_https_address(tmp_path):
    check = ("check", "--deploy", "--fail-level", "WARNING")
    finished = attempt(tmp_path, *check, LEGWORK_URL="https://legwork.example")
    assert (finished.returncode, finished.stderr) == (0, "")


def test_two_workers_on_sqlite_are_refused_with_the_reason(tmp_path):
    assert "live updates could not cross" in refusal(tmp_path, "serve", "--workers", "2")


def test_a_port_that_is_taken_is_refused_with_the_way_out(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert "Try another --port" in refusal(tmp_path, "serve", "--port", port)


def test_a_postgres_that_is_not_there_is_named_as_the_cause(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        nowhere = f"postgres://legwork@127.0.0.1:{deaf.getsockname()[1]}/legwork"
        assert "cannot be reached" in refusal(tmp_path, "token", "ann", DATABASE_URL=nowhere)


def test_a_database_from_a_newer_version_is_refused(db):
    MigrationRecorder(connection).record_applied("jobs", "9999_still_to_come")
    with pytest.raises(CommandError, match="newer version of Legwork"):
        migrate_forwards()


def test_a_forgotten_password_is_set_by_a_username_in_any_case(transactional_db, monkeypatch):
    User.objects.create_user("Keeper")
    monkeypatch.setattr("getpass.getpass", lambda prompt: "salt-marsh-42")
    call_command("changepassword", "keeper")
    assert User.objects.get().check_password("salt-marsh-42")


def copy_data(server, folder, database_url):
    """Back up and restore as docs/hosting.md says."""
    if not ON_POSTGRES:
        server.run("backup", str(folder))
        return
    if not shutil.which("pg_dump"):
        pytest.skip("needs Postgres's pg_dump")
    folder.mkdir()
    dump, source = folder / "legwork.dump", server.environment["DATABASE_URL"]
    subprocess.check_call(["pg_dump", "--format=custom", f"--file={dump}", source])
    subprocess.check_call(["pg_restore", "--no-owner", f"--dbname={database_url}", dump])
    shutil.copy(f"{server.environment['LEGWORK_DATA_DIR']}/secret_key", folder)


def test_a_backup_taken_in_play_restores_the_log_pictures_tokens_sign_ins_and_undo(
    remote_table, shared_server, tmp_path
):
    ann = remote_table.ann
    wren = f"characters/{ann.post('characters', name='Wren', hp_max=20)['id']}"
    job = remote_table.dm.post("jobs", title="The Mill", leg_count=1)
    picture = set_picture(remote_table.dm, f"encounters/{job['encounters'][0]['id']}")
    wound, log = ann.post(f"{wren}/damage", amount=7), ann.all("events")
    with scratch_database() as database_url:
        copy_data(shared_server, tmp_path / "backup", database_url)
        ann.roll()
        ann.server = remote_table.dm.server = Server(tmp_path / "backup", DATABASE_URL=database_url)
        ann.server.start()
        try:
            assert ann.all("events") == log
            assert fetched(remote_table.dm, picture).size == (40, 30)
            with ann.pings() as pings:
                undone = ann.undo(wound)
                assert pings.next_ids(1) == [undone["event"]["id"]]
            assert ann.get(wren)["hp"] == 20
        finally:
            ann.server.stop()
