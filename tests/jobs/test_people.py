"""The campaign's people, and jobs that follow one another."""

import pytest

from tests.jobs.travel import finish, id_of, names, offer, plan, view_of
from tests.pictures import set_picture


def page(person, path=""):
    return person.browser().get(person.page(path)).text


def test_players_know_someone_and_their_picture_only_while_they_are_at_home(table):
    marl = table.dm.post("clients", name="Hush", description="Keeps the ferry.", dm_notes="hush")
    path = f"clients/{marl['id']}"
    picture = set_picture(table.dm, path)
    assert (table.ann.all("clients"), table.ann.send("GET", picture).status_code) == ([], 404)
    table.dm.patch(path, name="Marl", at_home=True)
    assert (names(table.ann.all("clients")), table.ann.send("GET", picture).status_code) == (
        ["Marl"],
        200,
    )
    assert "Keeps the ferry." in page(table.ann, "home")
    assert "hush" not in view_of(table.ann).lower()
    assert not table.dm.patch(path, at_home=False, name="Hush")["event"]["dm_only"]
    assert "Hush" not in view_of(table.ann)
    assert table.ann.send("GET", picture).status_code == 404


def test_a_secret_undo_cannot_change_what_players_have_been_shown(table):
    path = f"clients/{table.dm.post('clients', name='Marl', description='A spy.')['id']}"
    covered = table.dm.patch(path, description="A ferryman.")
    offer(table, client=id_of(path))
    table.dm.refused(409, f"POST events/{covered['event']['id']}/undo")


def test_a_table_with_no_people_or_projects_has_no_card_for_them(table):
    assert not [word for word in ("<h2>People", "Mending") if word in page(table.dm, "home")]


@pytest.mark.parametrize(("outcome", "reminded"), [("completed", True), ("failed", False)])
def test_the_dm_alone_is_reminded_of_what_follows_a_completed_job(table, job, outcome, reminded):
    sequel = plan(table, "Hush", follows=id_of(job))
    assert "Time to offer" not in page(table.dm, "jobs")
    assert ("Hush" in finish(table, job, outcome)["event"]["secret"]) == reminded
    assert [("Time to offer" in page(table.dm, path)) for path in ("", "jobs")] == [reminded] * 2
    assert "Hush" not in view_of(table.ann) + page(table.ann, job)
    table.dm.post(f"{sequel}/offer")
    assert "Time to offer" not in page(table.dm)
    assert "follows" not in table.ann.get(sequel)


def test_jobs_cannot_follow_one_another_in_a_circle(table, planned):
    second = plan(table, follows=id_of(planned))
    for earlier in (planned, second):
        assert (
            "follows" in table.dm.refused(400, f"PATCH {planned}", follows=id_of(earlier))["fields"]
        )
