"""What a DM changes about a job, and what the pages then say."""

import re

import pytest

from tests.jobs.travel import finish, id_of, legs_of, offer, set_out, travel, view_of
from tests.write_path.reading import press


def page(person, path=""):
    return person.browser().get(person.page(path), follow=True).text


def test_shortening_a_job_names_the_prepared_legs_that_would_go(table, planned):
    legs = legs_of(table, planned)
    table.dm.patch(legs[1], result=8, notes="A cairn.")
    for how in ({"leg_count": 1}, {"legs": "roll"}):
        refusal = table.dm.refused(409, f"PATCH {planned}", warn=True, **how)
        assert (refusal["code"], "leg 2 (Fortunate Find, your notes)" in refusal["message"]) == (
            "limit",
            True,
        )
    table.dm.patch(planned, leg_count=2, warn=True)
    assert "leg 2 (Fortunate Find" in table.dm.patch(planned, leg_count=1)["event"]["secret"]


def test_a_job_shows_what_was_paid(table, wren):
    client = table.dm.post("clients", name="The Reeve")["id"]
    paid, unpaid = (offer(table, pay="100 gp", client=client) for _ in range(2))
    for job, parts in ((paid, {"pay": "60 gp"}), (unpaid, {"split_pay": False})):
        table.dm.post(f"{job}/depart", party=[id_of(wren)])
        finish(table, job, **parts)
    history = table.ann.get(f"clients/{client}")["history"]
    assert [(each["pay"], each["unpaid"]) for each in history] == [(6000, False), (10000, True)]
    for job, told in ((paid, "60 gp"), (unpaid, "unpaid")):
        for text in (table.ann.get(f"{job}/recap")["markdown"], page(table.ann, job)):
            assert (told in text, "100 gp" in text) == (True, False)


def test_a_cleared_pay_is_asked_for(table, job):
    refusal = press(table.dm, f"finish/{id_of(job)}", {"outcome": "completed", "pay": " "})
    assert (refusal.status_code, "Say what was paid" in refusal.text) == (400, True)


def test_coming_home_again_brings_a_new_card_which_follows_a_level(table, wren, job):
    table.house_rules(advancement="linear")
    table.ann.post(f"{wren}/damage", amount=10)
    keys = []
    for undone in (True, False):
        home = finish(table, job)
        keys += re.findall(r'id="homecoming-[^>]*data-dismissible="([^"]+)"', page(table.ann, wren))
        if undone:
            table.dm.undo(home)
    assert len(set(keys)) == 2
    card = table.ann.post(f"{wren}/level-up")["homecoming"]["changes"]
    lines = {each["what"]: (each["before"], each["after"]) for each in card}
    assert (lines["Level"], lines["HP"]) == (("4", "5"), ("20 / 30", "35 / 35"))
    assert "Levels due" not in lines


def test_both_interludes_show_on_the_track(table, job):
    table.dm.post(f"{job}/interlude")
    assert table.dm.post(f"{job}/interlude", override=True)["interludes"] == [1, 2]
    assert page(table.dm, job).count('aria-label="interlude"') == 2
    assert page(table.dm, job).count("(skipped)") == 2


@pytest.mark.parametrize("route", ["POST {}/withdraw", "DELETE {}"])
def test_a_player_reading_an_offer_that_goes_is_led_to_their_sheet(table, wren, planned, route):
    job = offer(table)
    table.dm.succeed(*route.format(job).split())
    landed = table.ann.browser().get(table.ann.page(job), follow=True)
    assert landed.redirect_chain[-1][0] == table.ann.page(wren)
    assert "no longer on offer" in landed.text
    assert table.ann.browser().get(table.ann.page(planned)).status_code == 404
    assert table.outsider.browser().get(table.outsider.page(job)).status_code == 404


def test_players_learn_what_is_open_when_scavenging_starts(table, wren):
    job = set_out(table, wren, leg_count=1)
    before = view_of(table.ann)
    table.dm.post(f"{job}/open-checks", open=["religion"], close=["perception"])
    table.dm.post(f"{job}/prizes", check="arcana", dc=10, item="Potion of healing", found=1)
    assert "stays open" in table.dm.post(f"{job}/open-checks", close=["arcana"])["event"]["summary"]
    assert view_of(table.ann) == before
    known = table.ann.send("GET", "export").text + page(
        table.ann, f"dialogs/scavenge/{id_of(wren)}"
    )
    assert "religion" not in known.lower()
    travel(table, job, 2)
    told = table.dm.post(f"{job}/advance")["event"]["summary"]
    assert "Survival, Investigation, Religion and Arcana" in told
    won = table.ann.post(f"{wren}/scavenge", checks={"arcana": 1}, bonus=20)
    assert [each["die"] for each in won["items"]] == ["last"]
    assert table.ann.get(job)["open_checks"] == ["survival", "investigation", "religion"]


def test_a_prize_on_a_closed_skill_opens_it_and_stays_secret(table, wren):
    job = set_out(table, wren, leg_count=1)
    travel(table, job, 3)
    table.dm.post(f"{job}/prizes", check="arcana", dc=10, item="MARKER")
    assert "arcana" in table.ann.get(job)["open_checks"]
    assert "MARKER" not in view_of(table.ann)


def test_of_checks_sent_together_the_best_picks_first(table, wren):
    job = set_out(table, wren, leg_count=1)
    table.dm.post(f"{job}/prizes", check="survival", dc=10, item="Crown")
    travel(table, job, 3)
    rolls = [{"sides": 20, "face": face} for face in (11, 19)]
    table.ann.post(f"{wren}/scavenge", checks={"survival": 1, "Survival": 1}, rolls=rolls)
    found = [(each["total"], each["found"]) for each in table.ann.all(f"{job}/findings")]
    assert found == [(19, "Crown"), (11, "")]


def test_a_fight_at_home_shows_on_the_sheet(table, wren):
    assert "In a fight." not in page(table.ann, wren)
    table.dm.post("start-fight")
    assert "In a fight." in page(table.ann, wren)
