"""Each stated limit is refused by name, changes nothing, and costs the server little memory."""

import json
import re
import resource
from itertools import repeat
from pathlib import Path

import pytest

from tests.remote import RemotePerson, RemoteTable

MEGABYTE = 1024 * 1024
HEADROOM = 128 * MEGABYTE
NESTED = "[" * 200_000 + "]" * 200_000


@pytest.fixture(scope="module")
def capped_table(shared_server):
    """An allocation past the cap fails, and so would be a 500. Only Linux can set one."""
    table, pid = RemoteTable(shared_server), shared_server.process.pid
    table.wren = f"characters/{table.dm.post('characters', name='Wren')['id']}"
    if not hasattr(resource, "prlimit"):
        yield table
        return
    status = Path(f"/proc/{pid}/status").read_text()
    in_use = int(re.search(r"VmData:\s+(\d+) kB", status)[1]) * 1024
    soft, hard = resource.prlimit(pid, resource.RLIMIT_DATA)
    resource.prlimit(pid, resource.RLIMIT_DATA, (in_use + HEADROOM, hard))
    yield table
    resource.prlimit(pid, resource.RLIMIT_DATA, (soft, hard))


@pytest.fixture
def refused(capped_table):
    """Return a function that posts as the DM. Whatever it sends must leave the table as it was."""
    dm = capped_table.dm

    def post(status, path, content_type=None, **body):
        headers = dm.bearer | ({"Content-Type": content_type} if content_type else {})
        url = dm.url(path.replace("WREN", capped_table.wren))
        reply = dm.server.http.post(url, headers=headers, **body)
        assert reply.status_code == status, reply.text
        return reply.json()["message"].replace(",", "")

    before = dm.all("events"), dm.all("/campaigns")
    yield post
    assert (dm.all("events"), dm.all("/campaigns")) == before


@pytest.mark.parametrize(
    ("path", "values", "limit"),
    [
        ("roll", {"formula": "101d6"}, "100"),
        ("roll", {"formula": "60d6 + 41d4"}, "100"),
        ("roll", {"formula": "9999999999d6"}, "100"),
        ("roll", {"formula": "d1001"}, "1000"),
        ("jobs", {"title": "Far", "leg_count": 31}, "30"),
        ("jobs", {"title": "Far", "leg_count": 10**9}, "30"),
        ("jobs", {"title": "Far", "dm_notes": "x" * 20_001}, "20000"),
        ("characters", {"name": "x" * 101}, "100"),
        ("WREN/items", {"name": "x" * 101}, "100"),
        ("/campaigns", {"name": "x" * 101}, "100"),
    ],
)
def test_a_value_past_its_limit_is_refused_with_the_limit(refused, path, values, limit):
    assert re.search(rf"\b{limit}\b", refused(400, path, json=values))


def test_a_value_at_its_limit_is_taken(table):
    assert len(table.dm.post("roll", formula="100d1000")["event"]["rolls"]) == 100
    job = table.dm.post("jobs", title="x" * 100, leg_count=30, dm_notes="李" * 20_000)
    assert (len(job["title"]), job["leg_count"], len(job["dm_notes"])) == (100, 30, 20_000)


@pytest.mark.parametrize(
    ("path", "megabytes"),
    [("characters/import", 5), pytest.param("/campaigns/import", 250, marks=pytest.mark.thorough)],
)
@pytest.mark.parametrize("excess", [1, MEGABYTE])
def test_a_file_past_its_limit_is_refused_with_the_limit(refused, path, megabytes, excess):
    file = ("big.json", b" " * (megabytes * MEGABYTE + excess))
    assert f"{megabytes} MB" in refused(413, path, files={"file": file})


def test_a_body_larger_than_the_memory_and_of_no_stated_length_is_cut_off(refused):
    chunks = repeat(b" " * MEGABYTE, 2 * HEADROOM // MEGABYTE)
    assert "1 MB" in refused(413, "roll", "application/json", content=chunks)


@pytest.mark.parametrize("depth", [30, 900, 200_000])
@pytest.mark.thorough
def test_deeply_nested_json_is_refused(refused, depth):
    body = '{"formula": ' + "[" * depth + "]" * depth + "}"
    assert "nested" in refused(400, "roll", "application/json", content=body)


@pytest.mark.parametrize("path", ["characters/import", "/campaigns/import"])
def test_a_deeply_nested_file_is_refused(refused, path):
    assert re.search("nest|deep", refused(400, path, files={"file": ("deep.json", NESTED)}))


@pytest.mark.parametrize(
    ("path", "megabytes"), [("characters/import", 5), ("/campaigns/import", 50)]
)
@pytest.mark.thorough
def test_a_file_of_millions_of_empty_things_is_refused(refused, path, megabytes):
    crowd = b'{"items": [' + b"{}," * (megabytes * MEGABYTE // 3 - 10) + b"{}]}"
    refused(400, path, files={"file": ("crowd.json", crowd)})


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("roll", '{"formula": "d6", "rolls": [' + "{}," * 300_000 + "{}]}"),
        ("WREN/damage", '{"amount": ' + "9" * 500_000 + "}"),
        ("WREN/damage", '{"amount": 1e999}'),
        ("WREN/gain-money", '{"copper": "' + "9" * 500_000 + ' gp"}'),
    ],
    ids=["typed dice", "digits", "infinity", "money"],
)
def test_an_enormous_value_is_refused(refused, path, body):
    assert len(refused(400, path, "application/json", content=body)) < 1000


@pytest.mark.parametrize("text", ["a\0b", "a\ud800b"], ids=["NUL", "half a character"])
@pytest.mark.parametrize(
    ("path", "field", "others"),
    [
        ("/campaigns", "name", {}),
        ("characters", "name", {}),
        ("jobs", "dm_notes", {"title": "Far"}),
        ("roll", "formula", {}),
        ("WREN/gain-money", "copper", {}),
        ("WREN/check", "skill", {}),
    ],
)
def test_what_no_database_can_store_is_refused(refused, path, field, others, text):
    body = json.dumps({field: text, **others})
    assert field in refused(400, path, "application/json", content=body)


def test_a_nul_in_an_address_or_a_form_is_never_a_server_error(capped_table):
    dm, http = capped_table.dm, capped_table.dm.server.http
    stranger = RemotePerson(dm.server)
    replies = [
        *(dm.send("GET", f"{path}?name=a%00b") for path in ("characters", "events", "/campaigns")),
        *(http.get(path) for path in ("/%00", "/join/a%00b", "/static/%00", "/in/%00")),
        http.get(dm.page("log?name=a%00b"), headers=dm.cookies),
        http.get(dm.page("log?parts=a%00b"), headers=dm.cookies),
        dm.submit(dm.page("do/create-character"), name="a\0b"),
        stranger.submit("/", name="a\0b"),
        stranger.submit("/account", name="a\0b"),
    ]
    assert {str(each.url): each.status_code for each in replies if not each.is_client_error} == {}
