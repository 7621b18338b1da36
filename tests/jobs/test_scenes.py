"""Writing a scene, and playing each part of it."""

import pytest

from rules.abilities import Ability
from rules.making import stock
from tests.cast import real
from tests.fights.arena import app_rolls
from tests.jobs.travel import character, finish, id_of, legs_of, names, set_out, travel, view_of

ORCS = [{"name": "Orc", "count": 6}]  # 600 XP. Two of level 4 have budgets of 500, 750 and 1,000.


@pytest.fixture
def leg(table, job):
    """The party is on it."""
    path = legs_of(table, job)[0]
    table.dm.patch(path, result=7, title="The toll", prompt="A **chain** bars the ford.")
    travel(table, job)
    return path


def scene(table, job, **parts):
    return f"encounters/{table.dm.post(f'{job}/scenes', **parts)['id']}"


def item(table, sheet, name):
    return next(each for each in table.dm.get(sheet)["items"] if each["name"] == name)


def test_revealing_the_text_keeps_the_results_name_back_until_the_job_ends(table, job, leg):
    event = table.dm.post(f"{leg}/reveal", text_only=True)["event"]
    assert event["summary"] == "Leg 1: A chain bars the ford."
    seen = table.ann.get(job)
    assert (seen["revealed"], seen["shown"][0]["prompt"]) == ([], "A **chain** bars the ford.")
    page = table.ann.browser().get(table.ann.page(job)).text
    for text in (view_of(table.ann), table.ann.send("GET", "export").text, page):
        assert not [word for word in ("Unfortunate", "The toll", '"result":7') if word in text]
    table.dm.refused(409, f"POST {leg}/reveal", text_only=True)
    finish(table, job)
    assert names(table.ann.get(job)["revealed"]) == ["Unfortunate Interaction"]


def test_a_scene_of_the_site_does_not_tell_how_many_there_are(table, job):
    *_, third = (scene(table, job, prompt=text) for text in ("One.", "Two.", "Three."))
    assert table.dm.post(f"{third}/reveal")["event"]["summary"] == "At the site: Three."
    seen = table.ann.get(job)
    assert seen["shown"] == [{"table": "site", "number": 1, "prompt": "Three.", "picture": None}]
    assert seen["revealed"] == []


def test_a_change_to_a_shown_text_is_seen_and_one_to_the_rest_is_not(table, job, leg):
    table.dm.post(f"{leg}/reveal", text_only=True)
    before = view_of(table.ann)
    table.dm.patch(leg, foes=ORCS, copper=5, check={"skill": "stealth", "dc": 9}, guide="Hush")
    assert view_of(table.ann) == before
    table.dm.patch(leg, prompt="Two chains.")
    assert table.ann.get(job)["shown"][0]["prompt"] == "Two chains."


def test_clearing_a_shown_text_takes_it_back_so_that_the_next_is_secret(table, job):
    leg = legs_of(table, job)[2]
    table.dm.patch(leg, prompt="Too soon.")
    table.dm.post(f"{leg}/reveal", text_only=True)
    table.dm.patch(leg, prompt="")
    table.dm.post(f"{job}/roll-legs")
    assert table.dm.patch(leg, notes="Mine.")["event"]["dm_only"]
    assert table.ann.get(job)["shown"] == []


def test_a_reveal_is_not_undone_beneath_the_homecoming_that_named_it(table, job, leg):
    event = table.dm.post(f"{leg}/reveal", text_only=True)["event"]
    finish(table, job)
    assert table.dm.refused(409, f"POST events/{event['id']}/undo")["code"] == "in_the_way"


def test_two_complications_with_one_text_are_both_in_a_players_export(table, job):
    for result in (1, 2):
        path = f"encounters/{table.dm.post(f'{job}/complications', result=result)['id']}"
        table.dm.patch(path, prompt="")
        table.dm.post(f"{path}/reveal")
    assert [e["result"] for e in table.ann.get("export")["jobs"][0]["complications"]] == [1, 2]


def test_how_to_run_a_leg_outlasts_its_roll(table, job):
    table.dm.patch(legs_of(table, job)[0], guide="Mine.")
    assert table.dm.post(f"{job}/roll-legs")["encounters"][0]["guide"] == "Mine."


def test_foes_are_named_as_people_type_them_and_weighed_for_the_party(table, leg):
    typed = [{"name": " ORCS ", "count": 5}, {"name": "orc"}]
    weighed = table.dm.patch(leg, foes=typed)
    assert (weighed["foes"], weighed["xp"], weighed["difficulty"]) == (ORCS, 600, "moderate")


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"foes": [{"name": "Gobiln"}]}, "Did you mean Goblin"),
        ({"foes": [{"name": "Orc", "count": 60}, {"name": "Rat", "count": 60}]}, "limit is 100"),
        ({"check": {"skill": "stealth"}}, "a DC"),
        ({"check": {"dc": 12}}, "a skill or a save"),
        ({"check": {"skill": "stealth", "dc": 12, "damage": "lots"}}, "damage"),
        ({"loot": [{"item": "Dagger", "die": "d6"}]}, "never on a die"),
        ({"number": 2}, "Only a scene of the site"),
    ],
)
def test_a_scene_that_could_not_be_played_is_refused(table, leg, parts, cause):
    assert cause in table.dm.refused(400, f"PATCH {leg}", **parts)["message"]


def test_a_checks_parts_change_one_at_a_time(table, leg):
    table.dm.patch(leg, check={"skill": "stealth", "dc": 12, "cost": "They wake."})
    check = table.dm.patch(leg, check={"saving_throw": "con"})["check"]
    assert [check[key] for key in ("skill", "saving_throw", "dc")] == [None, "con", 12]
    assert table.dm.patch(leg, check=None)["check"] is None


def test_scenes_of_the_site_can_be_moved_and_dropped_and_are_limited(table, planned):
    first, _, third = (scene(table, planned, title=title) for title in "ABC")
    table.dm.patch(third, number=1)
    table.dm.delete(first)
    site = table.dm.get(planned)["encounters"][3:]
    assert [(each["number"], each["title"]) for each in site] == [(1, "C"), (2, "B")]
    for _ in range(28):
        scene(table, planned, title="More")
    assert "30 scenes" in table.dm.refused(409, f"POST {planned}/scenes", title="x")["message"]


def test_one_tap_starts_its_fight_and_a_second_needs_an_override(table, leg):
    table.dm.patch(leg, foes=[{"name": "Orc", "count": 2}])
    table.dm.post("start-fight", encounter=id_of(leg))
    assert sorted(names(table.ann.get("fight")["combatants"])) == ["Orc 1", "Orc 2", "Tam", "Wren"]
    table.dm.post("end-fight")
    assert table.dm.refused(409, "POST start-fight", encounter=id_of(leg))["code"] == "limit"


def test_nothing_is_played_that_a_scene_lacks_or_of_a_job_that_waits(table, leg, planned):
    waiting = scene(table, planned, foes=ORCS, copper=5, check={"skill": "stealth", "dc": 9})
    for path in (leg, waiting):
        table.dm.refused(409, "POST start-fight", encounter=id_of(path))
        table.dm.refused(409, f"POST {path}/ask")
        table.dm.refused(409, f"POST {path}/hand-out")


def test_its_check_keeps_the_dc_secret_and_applies_what_failing_costs(table, wren, tam, leg):
    costs = {"damage": "2d6 cold", "half": True, "condition": "poisoned", "cost": "MARKER"}
    table.dm.patch(leg, check={"saving_throw": "con", "dc": 17, **costs})
    asks = table.dm.post(f"{leg}/ask", rolls=real((6, 4), (6, 5)))["asks"]
    assert table.dm.refused(409, f"POST {leg}/ask")["code"] == "limit"
    for person, ask, face in zip((table.ann, table.bob), asks, (16, 17), strict=True):
        person.post(f"asks/{ask['id']}/answer", rolls=real((20, face)))
    sheets = [table.dm.get(each) for each in (wren, tam)]
    assert [(e["hp"], names(e["effects"])) for e in sheets] == [(21, ["Poisoned"]), (26, [])]
    assert not [word for word in ("DC 17", "MARKER") if word in view_of(table.ann)]


def test_a_failure_rolls_the_resource_that_the_check_names(table, wren, leg):
    table.ann.post(f"{wren}/items", name="Torches", die="d8")
    table.dm.patch(leg, check={"skill": "athletics", "dc": 15, "resource": "torches"})
    (ask,) = table.dm.post(f"{leg}/ask", characters=[id_of(wren)])["asks"]
    with app_rolls(3, 1):
        table.ann.post(f"asks/{ask['id']}/answer")
    assert item(table, wren, "Torches")["die"] == "d6"


def test_loot_is_shared_out_once_and_taken_back_by_one_undo(table, wren, tam, leg):
    table.ann.post(f"{wren}/items", name="Arrows", die="d12")
    table.bob.post(f"{tam}/items", name="Arrows", die="d4")
    loot = [{"item": "arrows", "found": 20}, {"item": "Jade frog", "price": "5 gp"}]
    table.dm.patch(leg, copper=1001, loot=loot)
    given = table.dm.post(f"{leg}/hand-out")
    purses = [table.dm.get(each)["copper"] for each in (wren, tam, "home")]
    assert (purses, item(table, tam, "Arrows")["die"]) == ([500, 500, 1], "d12")
    assert item(table, wren, "Jade frog")["traits"]["price"] == 500
    assert table.dm.refused(409, f"POST {leg}/hand-out")["code"] == "limit"
    table.dm.undo(given)
    assert (table.dm.get(wren)["copper"], table.dm.get(leg)["done"]) == (0, [])


def test_a_resource_goes_to_one_who_has_none_but_ammunition_to_an_archer(table, wren, tam, leg):
    for name in ("Rope", "Arrows"):
        table.ann.post(f"{wren}/items", name=name, die="d6")
    table.dm.patch(leg, loot=[{"item": "Rope"}, {"item": "Arrows", "found": 20}])
    table.dm.post(f"{leg}/hand-out")
    assert names(table.dm.get(tam)["items"]) == ["Rope"]


def test_with_supply_the_overloaded_are_passed_over_and_the_dm_is_told(supply_table):
    dm = supply_table.dm
    ilo, bram = (f"characters/{dm.post('characters', name=name)['id']}" for name in ("Ilo", "Bram"))
    for name in ("Arrows", "Rope", "Oil"):
        dm.post(f"{ilo}/items", name=name, boxes=4)
    path = scene(supply_table, set_out(supply_table, ilo, bram), loot=[{"item": "Torches"}])
    event = dm.post(f"{path}/hand-out")["event"]
    assert names(dm.get(bram)["items"]) == ["Torches"]
    assert "Ilo: 12 boxes, above a Supply score of 10." in event["secret"]


def test_with_supply_loot_fills_boxes(supply_table):
    ilo = f"characters/{supply_table.ann.post('characters', name='Ilo')['id']}"
    job = set_out(supply_table, ilo)
    path = scene(supply_table, job, loot=[{"item": "Torches", "found": 1}])
    supply_table.dm.post(f"{path}/hand-out")
    assert item(supply_table, ilo, "Torches")["boxes"] == 1


def test_pacing_offers_the_throttle_for_the_next_fight(table, job, wren, leg):
    table.dm.patch(leg, foes=ORCS)
    last = scene(table, job, foes=ORCS)
    before, gauge = view_of(table.ann), table.dm.get(f"{job}/pacing")
    assert (gauge["next_fight"], gauge["throttle"]) == (id_of(leg), "harder")
    steps = ("harder", "easier", "easier")
    made = [table.dm.post(f"{leg}/throttle", step=step)["difficulty"] for step in steps]
    assert (made, view_of(table.ann)) == (["high", "moderate", "low"], before)
    table.dm.post("start-fight", encounter=id_of(leg))
    assert table.dm.get(f"{job}/pacing")["next_fight"] == id_of(last)
    assert table.dm.refused(409, f"POST {leg}/throttle", step="easier")["code"] == "limit"


def test_a_lone_foe_that_was_made_easier_has_fewer_hp_in_the_fight(table, leg):
    table.dm.patch(leg, foes=[{"name": "Owlbear"}])  # 59 HP and 700 XP
    eased = table.dm.post(f"{leg}/throttle", step="easier")
    assert (eased["difficulty"], eased["xp"]) == ("low", 7 * eased["vigour"])
    table.dm.post("start-fight", encounter=id_of(leg))
    owlbear = next(e for e in table.dm.get("fight")["combatants"] if e["name"] == "Owlbear")
    assert owlbear["hp_max"] == 59 * eased["vigour"] // 100


@pytest.mark.parametrize(
    ("face", "opening", "word"), [(20, "Yes, but", "but"), (1, "No, and", "and")]
)
def test_a_check_at_the_site_offers_the_dm_alone_a_twist(table, job, wren, face, opening, word):
    def check():
        reply = table.ann.post(f"{wren}/check", skill="stealth", dc=10, rolls=real((20, face)))
        assert reply["event"]["secret"] == ""
        return table.dm.get(f"events/{reply['event']['id']}")["secret"]

    assert check() == ""
    travel(table, job, 4)
    assert check() in [f"{opening} {each}" for each in stock.twists()[Ability.DEX][word]]


def test_the_printed_job_has_every_part_of_a_scene(table, job):
    check = {"skill": "stealth", "dc": 14, "cost": "They wake."}
    parts = {"title": "The hall", "prompt": "Snoring.", "notes": "Drunk.", "check": check}
    scene(table, job, **parts, foes=ORCS, copper="3 gp", loot=[{"item": "Rope"}])
    page = table.dm.browser().get(table.dm.page(f"{job}/print")).text
    wanted = ("The hall", "Snoring.", "Drunk.", "DC 14", "They wake.", "Orc ×6", "Greataxe")
    assert [each for each in (*wanted, "Moderate", "3 gp and Rope") if each not in page] == []


def aftermath(table):
    page = table.dm.browser().get(table.dm.page()).text
    return page.partition('id="aftermath"')[2].partition("</section>")[0]


def fight_on_the_first_leg(table, job, **loot):
    leg = legs_of(table, job)[0]
    table.dm.patch(leg, result=7, prompt="A toll.", foes=[{"name": "Thug"}], **loot)
    travel(table, job)
    table.dm.post("start-fight", encounter=id_of(leg))


@pytest.mark.parametrize("damage", [1, 99])
def test_the_end_of_a_fight_lists_its_scenes_loot_whoever_fell(table, job, damage):
    fight_on_the_first_leg(table, job, copper="45 gp")
    thug = next(e for e in table.dm.get("fight")["combatants"] if e["name"] == "Thug")
    table.dm.post(f"combatants/{thug['id']}/damage", amount=damage)
    table.dm.post("end-fight")
    shown, fell = aftermath(table), damage == 99
    assert ("45 gp" in shown, "Fallen" in shown) == (True, fell)
    assert bool(table.ann.get("fight")["aftermath"]) == fell
    table.dm.post("close-fight")
    assert not aftermath(table)


def test_a_fight_with_no_loot_and_no_fallen_leaves_nothing_to_put_away(table, job):
    fight_on_the_first_leg(table, job)
    table.dm.post("end-fight")
    assert not aftermath(table)
    table.dm.post(f"{job}/finish", outcome="failed")
    table.dm.refused(409, "POST close-fight")


def test_a_roll_that_is_asked_for_at_the_site_has_a_twist_too(table):
    travel(table, set_out(table, character(table.ann, "Wren")), 4)
    table.dm.post("asks", skill="stealth", dc=10)
    assert "Wren: No, and" in table.dm.post("asks/roll", rolls=real((20, 2)))["event"]["secret"]
