import resource
import sys

import pytest
from django.db import connection

from tests.hosting.running import OddServer, attempt, refusal
from tests.remote import RemoteTable
from tests.server import needs_postgres


@pytest.mark.thorough
def test_a_first_run_on_a_full_disk_leaves_no_key_and_starts_once_there_is_room(tmp_path):
    first_run = (tmp_path, "token", "ann", "--create")
    assert "disk is full" in refusal(*first_run, room=10)
    assert not (tmp_path / "secret_key").exists()
    assert "disk is full" in refusal(*first_run, room=100_000)
    assert attempt(*first_run).stdout.startswith("lw_")


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to limit a running process")
def test_a_full_disk_in_play_is_named_to_everyone_and_logged_once_and_play_goes_on_after(data):
    def leave_room(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with OddServer(data) as server:
        table = RemoteTable(server)
        ann, log = table.ann, table.ann.all("events")
        leave_room(2000)
        by_api = ann.send("POST", "roll", {"formula": "d6"})
        upload = server.http.post("/api/v1/campaigns/import", content=b" " * 3_000_000)
        page = server.http.get(ann.page(""), headers=ann.cookies)
        health = server.http.get("/healthz")
        leave_room(resource.RLIM_INFINITY)

        assert [reply.status_code for reply in (by_api, upload, page)] == [507] * 3
        assert by_api.json()["code"] == upload.json()["code"] == "disk_full"
        assert page.text == by_api.json()["message"]
        assert health.text.strip() in ("ok", page.text)  # an open connection can still read
        assert len(page.text) <= 200  # all that a page shows of a refusal
        assert ann.all("events") == log
        assert ann.roll()
    assert server.log.read_text().count("disk is full, so") == 1
    assert "Traceback" not in server.log.read_text()


@needs_postgres
@pytest.mark.parametrize("full", ["campaigns_event", "django_session"])
def test_a_full_disk_under_postgres_is_named_on_a_page(table, full):
    browser = table.ann.browser()
    browser.raise_request_exception = False
    with connection.cursor() as cursor:
        cursor.execute(f"""
            CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER no_room BEFORE INSERT OR UPDATE ON {full} EXECUTE FUNCTION no_room()
        """)
    reply = browser.post(table.ann.page("do/roll"), {"formula": "d6"})
    assert (reply.status_code, reply["Content-Type"]) == (507, "text/plain")
    assert "free some space" in reply.text
