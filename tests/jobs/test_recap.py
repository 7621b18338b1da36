"""A job's story and its profit."""

import pytest

from campaigns.models import Event
from tests.cast import real
from tests.jobs.travel import character, finish, id_of, legs_of, set_out, travel


def story(person, job):
    return person.get(f"{job}/recap")["markdown"]


def takings(table, job):
    return {kind: net for kind, net in table.ann.get(f"{job}/recap")["takings"].items() if net}


def test_the_recap_tells_the_job_by_its_scenes_and_gives_only_the_pay(table, wren, tam, job):
    dm, ann = table.dm, table.ann
    dm.patch("home", upkeep="1 gp")
    leg = legs_of(table, job)[0]
    loot = {"copper": "45 gp", "loot": [{"item": "Jade frog"}]}
    dm.patch(leg, result=8, prompt="A sunken cart.", foes=[{"name": "Thug", "count": 2}], **loot)
    travel(table, job)
    dm.post(f"{leg}/reveal")
    dm.post("start-fight", encounter=id_of(leg))
    arrows = ann.post(f"{wren}/items", name="Arrows", die="last")
    ann.post(f"items/{arrows['id']}/use")
    ann.post(f"{wren}/damage", amount=30)
    dm.post("end-fight")
    dm.post(f"{leg}/hand-out")
    ann.post(f"{job}/interlude")
    travel(table, job, 2)
    dm.post(f"{tam}/mark-dead")
    finish(table, job)
    table.bob.post(f"{job}/story", text="Tell my mother I was winning.")
    assert story(ann, job).split("\n\n") == [
        "## The Drowned Mill",
        "*Wren and Tam took the job.*",
        "**Leg 1 · Fortunate Find.**\n> “A sunken cart.”",
        "— They fought Thug ×2. Wren went down. Wren’s Arrows ran out. "
        "They found 45 gp and Jade frog.",
        "**Leg 2.** They made camp, and rested.",
        "**At the site.** Tam died.",
        "The job was completed, and paid 100 gp.",
        "**Tam:** “Tell my mother I was winning.”\n",
    ]


def test_a_foe_is_told_only_as_the_players_knew_it(table, job):
    foes = [{"name": "Ghoul", "disguise": "Pale man"}, {"name": "Wight", "hidden": True}]
    table.dm.post("start-fight", foes=foes)
    table.dm.post("end-fight")
    assert "They fought Pale man." in story(table.dm, job)


def place_in_a_fight(table, name):
    """Begin a fight with a Thug, and return the path of its place or of a character's."""
    table.dm.post("start-fight", foes=[{"name": "Thug"}])
    order = table.dm.post("next-turn")["combatants"]
    return next(f"combatants/{each['id']}" for each in order if each["name"] == name)


@pytest.mark.parametrize(
    "edits",
    [
        [{"hidden": True, "name": "Spy"}],
        [{"side": "ally"}],
        [{"hidden": True}, {"hidden": False}],
        [{"side": "ally"}, {"side": "foe"}, {"hidden": True}],
    ],
)
def test_a_foe_that_hides_or_changes_sides_was_still_fought_and_only_once(table, job, edits):
    thug = place_in_a_fight(table, "Thug")
    for edit in edits:
        table.dm.patch(thug, **edit)
    table.dm.post("end-fight")
    assert "They fought Thug." in story(table.ann, job)


@pytest.mark.parametrize(
    ("hits", "reaction", "went_down"),
    [
        ([30], "miss", False),
        ([30], "halve", False),
        ([60], "halve", True),
        ([20, 10], "miss", False),
        ([30, 30], "miss", True),
    ],
)
def test_a_fall_is_told_only_if_it_outlasts_the_reaction(table, job, hits, reaction, went_down):
    wren = place_in_a_fight(table, "Wren")
    first, *_ = [table.dm.post(f"{wren}/damage", amount=each)["event"]["id"] for each in hits]
    table.ann.post(f"{wren}/react", reaction=reaction, hit=first)
    assert ("Wren went down." in story(table.ann, job)) == went_down


def test_a_miss_takes_back_no_earlier_fall(table, wren, job):
    place = place_in_a_fight(table, "Wren")
    table.dm.post(f"{place}/damage", amount=30)
    table.ann.post(f"{wren}/heal", amount=5)
    table.dm.post(f"{place}/damage", amount=5)
    table.ann.post(f"{place}/react", reaction="miss")
    assert "Wren went down." in story(table.ann, job)


def test_what_was_scavenged_is_told_by_who_found_it(table, wren, job):
    table.dm.post(f"{job}/prizes", check="survival", dc=5, item="Pearl")
    travel(table, job, 5)
    table.ann.post(f"{wren}/scavenge", checks={"survival": 1}, rolls=real((20, 20)))
    assert "**Scavenging.** Wren found Pearl." in story(table.bob, job)


def test_an_event_from_an_older_release_is_told_in_its_own_words(table, tam, job):
    table.dm.post(f"{tam}/mark-dead")
    Event.objects.update(deeds=None)
    assert "**Setting out.** Tam dies." in story(table.ann, job)


def test_only_those_who_went_add_a_line_and_only_they_or_a_dm_take_it_back(table, wren, tam):
    job = set_out(table, wren)
    assert "went" in table.bob.refused(409, f"POST {job}/story", text="I heard…")["message"]
    table.dm.refused(409, f"POST {job}/story", text="So did I.", character=id_of(tam))
    line = table.ann.post(f"{job}/story", text="  It was\r\nwet. ")
    assert (line["teller"], line["text"]) == ("Wren", "It was wet.")
    assert table.dm.post(f"{job}/story", text="Very.")["character"] is None
    table.bob.refused(403, f"DELETE story/{line['id']}")
    table.ann.delete(f"story/{line['id']}")
    assert [each["text"] for each in table.bob.all(f"{job}/story")] == ["Very."]


def test_the_chronicle_has_the_ended_jobs_in_the_order_that_they_ended(table, wren, tam):
    table.house_rules(open_table=True)
    long, short = set_out(table, wren, title="Long"), set_out(table, tam, title="Short")
    for job in (short, long):
        finish(table, job)
    set_out(table, wren, title="Unfinished")
    entries = table.bob.all("chronicle")
    assert [each["title"] for each in entries] == ["Short", "Long"]
    recaps = "".join(f"\n{story(table.bob, job)}" for job in (short, long))
    assert table.bob.send("GET", "chronicle.md").text == f"# The Salt Marches\n{recaps}"


def test_even_the_dms_copy_holds_nothing_secret_or_undone(table, tam, job):
    table.dm.patch(job, dm_notes="MARKER")
    table.dm.patch(legs_of(table, job)[0], result=1, prompt="MARKER")
    travel(table, job)
    table.dm.undo(table.dm.post(f"{tam}/mark-dead"))
    told = story(table.dm, job)
    assert told == story(table.ann, job)
    assert not [word for word in ("MARKER", "Misfortune", "died") if word in told]


def test_names_stay_text_in_the_recap(table):
    party = [character(table.dm, name) for name in ("<b>x</b>", "@everyone", "李")]
    told = story(table.ann, set_out(table, *party, title="*Bold* [plan](x)"))
    assert told.startswith("## \\*Bold\\* \\[plan\\](x)\n")
    assert "李" in told
    assert not [markup for markup in ("<b>", "@everyone") if markup in told]


def test_the_profit_is_pay_and_loot_after_restocking_wages_and_upkeep(table, wren):
    table.house_rules(capacity=True)
    table.dm.patch("home", upkeep="1 gp")
    arrows = f"items/{table.ann.post(f'{wren}/items', name='Arrows')['id']}"
    table.ann.post(f"{wren}/carriers", kind="hireling")
    job = set_out(table, wren, pay="10 gp")
    table.ann.post(f"{arrows}/use", rolls=real((20, 1)))
    table.dm.post("hand-out", characters=[id_of(wren)], copper="3 gp")
    table.dm.post("pass-day")
    finish(table, job)
    table.ann.post(f"{wren}/restock-kit")
    costs = {"restocking": -100, "wages": -20, "upkeep": -200}  # Tam, at home, pays upkeep too
    assert takings(table, job) == {"pay": 1000, "loot": 300, **costs, "profit": 980}


def test_a_cost_counts_while_it_is_still_owed_and_not_again_when_it_is_repaid(table, wren):
    table.house_rules(points_cost_gold=True)
    potion = table.ann.post(f"{wren}/items", name="Potion of healing", die="empty")
    job = set_out(table, wren, pay="80 gp")
    table.ann.post(f"items/{potion['id']}/restock", pay_with="retrieval_point")
    assert takings(table, job) == {"restocking": -5000, "profit": -5000}
    finish(table, job)
    assert takings(table, job)["profit"] == table.ann.get(wren)["copper"] == 3000


def test_the_next_jobs_money_is_its_own(table, wren, job):
    finish(table, job)
    second = set_out(table, wren, pay="7 gp")
    finish(table, second)
    assert [takings(table, each)["profit"] for each in (job, second)] == [10_000, 700]


def test_what_was_revealed_at_the_site_is_told(table):
    job = set_out(table, character(table.ann, "Wren"))
    hall = table.dm.post(f"{job}/scenes", prompt="A drowned hall.")
    siege = table.dm.post(f"{job}/complications", result=4)
    travel(table, job, 4)
    for each in (hall, siege):
        table.dm.post(f"encounters/{each['id']}/reveal")
    told = table.ann.get(f"{job}/recap")["markdown"].partition("**At the site.**")[2]
    assert ("A drowned hall." in told, "A complication: Besieged." in told) == (True, True)
