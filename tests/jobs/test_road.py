"""The chores of moving on."""

from tests.cast import real
from tests.jobs.travel import advance, character, id_of, legs_of, names, set_out, tracker, travel


def test_leaving_a_leg_ends_short_effects_and_puts_longer_ones_to_the_dm(table, wren, job):
    travel(table, job)
    for name, ends in {"Bless": "leg", "Mage armour": "dm", "Aid": "long_rest"}.items():
        table.ann.post(f"{wren}/effects", name=name, ends=ends)
    event = advance(table, job)["event"]
    assert names(table.ann.get(wren)["effects"]) == ["Mage armour", "Aid"]
    assert "Bless ends on Wren" in event["summary"]
    assert "Mage armour on Wren" in event["secret"]


def test_temporary_hp_end_with_the_leg_unless_they_are_timed(table, wren, tam, job):
    travel(table, job)
    table.ann.post(f"{wren}/gain-temp-hp", amount=5)
    table.bob.post(f"{tam}/gain-temp-hp", amount=6, timed=True)
    assert "Wren’s 5 temporary HP" in advance(table, job)["event"]["summary"]
    assert [table.dm.get(each)["temp_hp"] for each in (wren, tam)] == [0, 6]


def test_the_end_of_a_leg_ends_a_fight_and_shuts_the_shop(table, job):
    table.dm.patch("place", shop_open=True, lacks_materials=True)
    table.dm.post("start-fight")
    assert "The fight ends." in advance(table, job)["event"]["summary"]
    campaign = table.ann.get("")
    assert not any(campaign[name] for name in ("fighting", "shop_open", "lacks_materials"))


def test_purchases_on_the_road_need_an_open_shop(table, wren, job):
    table.ann.patch(wren, copper=100)
    table.ann.refused(409, f"POST {wren}/buy", name="Arrows")
    table.dm.patch("place", shop_open=True)
    assert table.ann.post(f"{wren}/buy", name="Arrows")["die"] == "d20"


def test_moving_on_rolls_the_supply_that_the_fight_marked(supply_table):
    table = supply_table
    wren = character(table.ann, "Wren")
    arrows = f"items/{table.ann.post(f'{wren}/items', name='Arrows', boxes=3)['id']}"
    job = set_out(table, wren)
    table.dm.post("start-fight")
    table.ann.post(f"{arrows}/use")
    event = advance(table, job, rolls=real((8, 2), (10, 5)))["event"]
    assert table.ann.get(arrows)["boxes"] == 2
    assert [roll["sides"] for roll in table.ann.get(f"events/{event['id']}")["rolls"]] == [8]


def test_entering_a_leg_refreshes_leg_trackers_fully_by_an_amount_or_to_a_floor(table, wren, job):
    tracker(table.ann, wren, "Fully", "leg", maximum=5)
    tracker(table.ann, wren, "By two", "leg", maximum=5, value=1, refresh_by=2)
    tracker(table.ann, wren, "Up to one", "leg", maximum=5, refresh_floor=1)
    for refresh in ("short_rest", "long_rest", "dawn", "never"):
        tracker(table.ann, wren, refresh, refresh)
    travel(table, job)
    assert [each["value"] for each in table.ann.get(wren)["trackers"]] == [5, 3, 1, 0, 0, 0, 0]


def test_leg_trackers_refresh_at_the_site_but_not_on_initiative_or_in_scavenging(table, wren, job):
    travel(table, job, 3)
    ki = tracker(table.ann, wren, "Ki", "leg", refresh_by=1)
    table.dm.post("start-fight")
    assert table.ann.get(ki)["value"] == 0
    travel(table, job)
    assert table.ann.get(ki)["value"] == 1
    travel(table, job)
    assert table.ann.get(ki)["value"] == 1


def test_dawn_trackers_refresh_when_the_dm_says_so(table, wren, job):
    wand = tracker(table.ann, wren, "Wand", "dawn")
    table.dm.post("declare-dawn")
    assert table.ann.get(wand)["value"] == 3


def test_the_chores_pass_over_those_at_home(table, job):
    sage = character(table.ann, "Sage")
    tracker(table.ann, sage, "Ki", "leg")
    table.ann.post(f"{sage}/effects", name="Bless")
    before = table.ann.get(sage)
    travel(table, job)
    assert table.ann.get(sage) == before


def test_one_undo_takes_back_a_move_with_all_its_chores(table, wren, job):
    tracker(table.ann, wren, "Ki", "leg")
    table.ann.post(f"{wren}/effects", name="Bless")
    table.ann.post(f"{wren}/gain-temp-hp", amount=5)
    table.dm.post("start-fight")
    before = [table.dm.get(path) for path in (wren, job, "")]
    table.dm.undo(advance(table, job))
    assert [table.dm.get(path) for path in (wren, job, "")] == before


def test_there_is_no_rest_on_a_job_but_the_interlude(table, wren, job):
    table.ann.post(f"{wren}/damage", amount=9)
    assert "No long rest" in table.ann.refused(409, f"POST {wren}/rest", length="long")["message"]
    table.ann.refused(409, f"POST {wren}/rest", length="short")
    table.ann.refused(409, f"POST {wren}/spend-hit-dice")
    table.dm.refused(409, "POST rest", length="long")
    table.ann.refused(403, f"POST {wren}/rest", length="long", override=True)
    assert table.ann.get(wren)["hp"] == 21


def test_a_dm_can_give_a_long_rest_anyway_and_the_log_says_so(table, wren, job):
    table.ann.post(f"{wren}/damage", amount=9)
    assert table.dm.post("rest", length="long", override=True)["event"]["overridden"]
    assert table.ann.get(wren)["hp"] == 30


def test_the_dm_hands_out_damage_and_loot_to_several_as_one_event(table, wren, tam, job):
    party = [id_of(wren), id_of(tam)]
    event = table.dm.post("hand-out", characters=party, damage=4, copper="2 gp")["event"]
    assert sorted(event["characters"]) == sorted(party)
    assert [(each["hp"], each["copper"]) for each in table.dm.all("characters")] == [(26, 200)] * 2


def test_legs_are_not_days(table, job):
    travel(table, job)
    assert table.dm.get("")["day"] == 0


def test_with_a_day_a_leg_the_interlude_is_a_day_and_the_site_is_not(table, wren, job):
    table.house_rules(day_per_leg=True)
    rations = f"items/{table.ann.post(f'{wren}/items', name='Rations', die='d8')['id']}"
    for leg in legs_of(table, job):
        table.dm.patch(leg, result=2)
    advance(table, job, rolls=real((8, 1)))
    table.ann.post(f"{job}/interlude", rolls=real((6, 2)))
    advance(table, job, rolls=real((4, 3)))
    assert advance(table, job, rolls=[])["phase"] == "site"
    assert (table.dm.get("")["day"], table.ann.get(rations)["die"]) == (3, "d4")
