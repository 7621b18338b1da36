"""A job as a file, from one DM to another."""

import json
import re
from base64 import b64encode
from pathlib import Path
from random import Random

import pytest

from campaigns import limits
from tests.cast import Table, real
from tests.contract.rows import difference, snapshot
from tests.contract.world import rolled_back
from tests.exporting.files import as_upload, changed, holds, kept, upload
from tests.exporting.fuzzing import mutated
from tests.pictures import fetched, picture


def import_job(dm, document):
    return f"jobs/{upload(dm, 'jobs/import', document)['id']}"


def test_a_file_of_version_1_loses_nothing_and_arrives_in_secret(table):
    job = import_job(table.dm, kept("job"))
    assert holds(table.dm.get(f"{job}/export"), kept("job"))
    belfry = table.dm.get(job)["encounters"][2]
    assert (belfry["xp"], belfry["difficulty"]) == (450 + 3 * 50, "low")
    assert fetched(table.dm, f"pictures/{belfry['picture']}").size == (8, 6)
    assert table.ann.all("jobs") == table.ann.all("clients") == []


def test_the_manuals_example_is_a_whole_file(table):
    manual = (Path(__file__).parents[2] / "docs/files.md").read_text()
    example = re.search(r'```json\n(\{\s+"format": "legwork-job".*?)```', manual, re.S)[1]
    scenes = table.dm.get(import_job(table.dm, example.encode()))["encounters"]
    assert [each["table"] for each in scenes] == ["leg", "leg", "site"]


def test_a_made_job_is_the_same_at_a_table_of_the_other_edition_and_inventory(table):
    made = table.dm.post("jobs/generate", level=9, leg_count=12)
    file, other = table.dm.get(f"jobs/{made['id']}/export"), Table("supply", "2")
    other.house_rules(edition="2024")
    assert other.dm.get(f"{import_job(other.dm, file)}/export") == file


def test_a_played_job_takes_nothing_of_its_players_or_of_how_it_went(table):
    job = import_job(table.dm, kept("job") | {"legs": kept("job")["legs"][:1]})
    before = table.dm.get(f"{job}/export")
    wren = table.ann.post("characters", name="Wren")
    table.dm.post("monsters", name="Unmet", ac=10, hp=1)
    table.dm.post(f"{job}/depart", party=[wren["id"]])
    leg = f"encounters/{table.dm.get(job)['encounters'][0]['id']}"
    for path in (f"{job}/advance", f"{leg}/reveal", f"{leg}/hand-out", *[f"{job}/advance"] * 2):
        table.dm.post(path)
    search = {"checks": {"religion": 1}, "rolls": real((20, 20))}
    table.ann.post(f"characters/{wren['id']}/scavenge", **search)
    table.dm.post(f"{job}/finish", outcome="completed")
    assert table.dm.get(f"{job}/export") == before


def test_importing_twice_makes_one_monster_and_one_client(table):
    for _ in range(2):
        import_job(table.dm, kept("job"))
    assert [len(table.dm.all(each)) for each in ("jobs", "monsters", "clients")] == [2, 1, 1]


def test_a_monster_of_the_same_name_is_not_displaced(table):
    table.dm.post("monsters", name="bell wight", ac=10, hp=1)
    belfry = table.dm.get(import_job(table.dm, kept("job")))["encounters"][2]
    assert belfry["foes"][0] == {"name": "Bell Wight (2)", "count": 1}
    assert sorted(each["hp"] for each in table.dm.all("monsters")) == [1, 40]


def test_a_job_whose_monster_is_gone_says_so_and_is_not_written(table):
    job = import_job(table.dm, kept("job"))
    table.dm.delete(f"monsters/{table.dm.all('monsters')[0]['id']}")
    assert "Scene 1 has Bell Wight" in table.dm.refused(409, f"GET {job}/export")["message"]


FAULTS = {
    "newer version": {"version": 2},
    "holds one character": {"format": "legwork-character"},
    "not a job": {"format": "other"},
    "legs: ": {"legs": []},
    "legs: The limit is 30": {"legs": [{}] * 31},
    "site: The limit is 30": {"site": [{}] * 31},
    "has no result": {"site.0.result": 3},
    "“Bandersnatch”, which is in neither": {"legs.0.foes.0.name": "Bandersnatch"},
    "the picture “x”": {"site.0.picture": "x"},
    "written in Base64": {"pictures.0.base64": "not base64!"},
    "a GIF": {"pictures.0.base64": "R0lGODlh"},
    "needs a skill": {"legs.0.check": {"dc": 10}},
    "went: There is no such field": {"went": []},
    "two monsters of one name": {"monsters": kept("job")["monsters"] * 2},
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_broken_file_is_refused_with_the_cause_and_nothing_is_made(table, cause):
    before, broken = snapshot(), changed(kept("job"), FAULTS[cause])
    assert cause in upload(table.dm, "jobs/import", broken, 400)["message"]
    assert not difference(before, snapshot())


def test_other_pictures_are_converted_up_to_a_limit(table, monkeypatch):
    monkeypatch.setattr(limits, "MOST_MEGAPIXELS_TO_CONVERT", 0.002)
    png = {"base64": b64encode(picture(size=(40, 30))).decode()}
    one, two = ([png | {"key": f"picture-{n}"} for n in keys] for keys in ("1", "12"))
    belfry = table.dm.get(import_job(table.dm, kept("job") | {"pictures": one}))["encounters"][2]
    assert fetched(table.dm, f"pictures/{belfry['picture']}").size == (40, 30)
    refusal = upload(table.dm, "jobs/import", kept("job") | {"pictures": two}, 400)
    assert "megapixels of pictures" in refusal["message"]


def test_an_oversized_file_is_refused_by_its_limit(table):
    refusal = upload(table.dm, "jobs/import", b" " * (limits.LARGEST_JOB_FILE + 1), 413)
    assert "50 MB" in refusal["message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_notepad_reads_the_same(table, encoding):
    text = json.dumps(kept("job"), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    job = import_job(table.dm, text.encode(encoding))
    assert holds(table.dm.get(f"{job}/export"), kept("job"))


def test_a_jobs_file_in_the_wrong_place_says_where_it_goes(table):
    for path in ("/campaigns/import", "characters/import"):
        assert "Jobs page" in upload(table.dm, path, kept("job"), 400)["message"]


@pytest.mark.thorough
def test_a_damaged_file_is_refused_or_else_plays(table):
    chance, dm, played = Random(0), table.dm, 0
    wren, browser = table.ann.post("characters", name="Wren", kit="ranger"), dm.browser()
    for _ in range(250):
        damaged = mutated(kept("job"), chance)
        with rolled_back():
            response = dm.send_file("jobs/import", as_upload(damaged), {})
            assert response.status_code in (201, 400, 409), damaged
            if response.status_code != 201:
                continue
            played, job = played + 1, f"jobs/{response.json()['id']}"
            dm.post(f"{job}/depart", party=[wren["id"]])
            for page in ("", job, f"{job}/print"):
                assert browser.get(dm.page(page)).status_code == 200, damaged
            for scene in response.json()["encounters"]:
                moves = [f"encounters/{scene['id']}/{each}" for each in ("ask", "hand-out")]
                for path in (*moves, "asks/roll", "start-fight", "end-fight"):
                    values = {"encounter": scene["id"]} if path == "start-fight" else {}
                    assert dm.send("POST", path, values).status_code in (200, 409), damaged
    assert 0 < played < 250
