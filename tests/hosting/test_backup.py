import shutil
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError

from legwork.hosting import backing_up
from tests.hosting.running import attempt, refusal

pytestmark = pytest.mark.thorough


def usernames_in(folder):
    with closing(sqlite3.connect(folder / "legwork.sqlite3")) as database:
        return [name for (name,) in database.execute("SELECT username FROM accounts_user")]


def test_a_backup_onto_a_full_disk_leaves_nothing(data, tmp_path):
    assert "disk is full" in refusal(data, "backup", tmp_path / "backup", room=100_000)
    assert list(tmp_path.iterdir()) == [data]


def test_a_backup_never_replaces_another(data, first_run):
    assert "Name a new folder" in refusal(first_run, "backup", data)
    assert usernames_in(data) == ["ann"]


def test_a_read_only_folder_is_backed_up_with_its_key(data, tmp_path):
    data.chmod(0o500)
    assert attempt(data, "backup", tmp_path / "backup").returncode == 0
    assert usernames_in(tmp_path / "backup") == ["ann"]
    assert (tmp_path / "backup/secret_key").read_text() == (data / "secret_key").read_text()


def test_a_read_only_copy_of_a_crashed_server_keeps_its_last_changes(data, tmp_path):
    crashed = tmp_path / "crashed"
    with closing(sqlite3.connect(data / "legwork.sqlite3", isolation_level=None)) as database:
        database.execute("UPDATE accounts_user SET username = 'anna'")
        shutil.copytree(data, crashed, ignore=shutil.ignore_patterns("*-shm"))
    crashed.chmod(0o500)
    finished = attempt(crashed, "backup", tmp_path / "backup")
    crashed.chmod(0o700)
    assert (finished.stderr, usernames_in(tmp_path / "backup")) == ("", ["anna"])


def test_a_copy_made_while_the_file_changes_is_not_trusted(data, tmp_path, monkeypatch):
    def copy_during_a_write(source, copy):
        with source.open("ab") as file:
            file.write(b"\0")

    monkeypatch.setattr(shutil, "copyfile", copy_during_a_write)
    monkeypatch.setattr(backing_up, "SECONDS_BETWEEN_TRIES", 0)
    with pytest.raises(CommandError, match="keeps changing"):
        backing_up.still_copy(data / "legwork.sqlite3", tmp_path / "copy")
