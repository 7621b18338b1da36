"""The other tests here could pass for want of a release, or of a comparison that notices."""

import json

import pytest

from tests.released.answers import losses
from tests.released.databases import VENDOR
from tests.released.record import record
from tests.released.releases import RELEASES
from tests.server import Server, scratch_database

THEN = {"hp": 1, "summary": "Ilo is hurt.", "items": [{"die": "d8"}]}


def test_the_first_release_is_kept():
    assert "1.0.0-6ddcd89" in RELEASES


@pytest.mark.thorough
def test_todays_code_can_be_kept_as_the_next_release(tmp_path):
    with scratch_database() as database_url:
        files = record(Server.program, tmp_path, database_url)
    assert "Wren Ashdown" in files[f"{VENDOR}.sql"]
    read = json.loads(files[f"{VENDOR}-answers.json"])["dice"]
    assert "HUSH wyrm" in json.dumps(read["dm"]["fight"])
    assert "Smoke" in json.dumps(read["guest"]["fight"])


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({"summary": "Ilo takes a wound.", "items": [{"die": "d8", "new": 1}]}, []),
        ({"hp": 2}, [".hp was 1, and is 2"]),
        ({"hp": True}, [".hp was 1, and is True"]),
        ({"summary": ""}, [".summary was 'Ilo is hurt.', and is ''"]),
        ({"items": []}, [".items had 1 entries, and has 0"]),
        ({"items": [{}]}, [".items.0.die is gone"]),
    ],
)
def test_an_answer_may_gain_fields_and_be_reworded_but_lose_nothing(changes, found):
    assert list(losses(THEN, THEN | changes)) == found
