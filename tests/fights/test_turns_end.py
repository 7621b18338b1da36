"""The turn's end rolls the dice."""

import pytest

from tests.cast import real
from tests.characters.playing import advance
from tests.fights.arena import Arena, app_rolls

THUG = {"name": "Thug", "initiative": 12}


def test_ammunition_is_rolled_once_however_many_shots(fight):
    for face in (2, 15, 3):
        fight.shoot("Thug 1", face)
    assert fight.die(fight.arrows) == "d8"
    assert fight.ann.refused(409, "POST next-turn", rolls=[])["sides"] == 8
    fight.ann.post("next-turn", rolls=real((8, 2)))
    assert fight.die(fight.arrows) == "d6"
    with app_rolls():
        fight.next(4)


def test_the_dm_ends_an_absent_players_turn_without_being_asked_for_their_dice(fight):
    fight.shoot("Thug 1", 2)
    with app_rolls(1):
        fight.next(rolls=[])
    assert fight.die(fight.arrows) == "d6"


def test_what_was_shot_out_of_turn_is_rolled_by_the_app_when_the_present_turn_ends(fight):
    fight.next(3)
    fight.shoot("Thug 1", 2)
    fight.bob.refused(400, "POST next-turn", rolls=real((8, 8)))
    with app_rolls(2):
        fight.bob.post("next-turn", rolls=[])
    assert fight.die(fight.arrows) == "d6"


@pytest.mark.parametrize("moves", ["use shoot", "shoot use", "use use shoot use"])
def test_what_use_has_rolled_in_the_turn_is_not_rolled_again(fight, moves):
    with app_rolls(1):
        for move in moves.split():
            fight.ann.post(f"{fight.arrows}/use") if move == "use" else fight.shoot("Thug 1", 2)
        fight.next()
    with app_rolls(2):
        assert fight.ann.post(f"{fight.arrows}/use")["die"] == "d4"


def test_each_torch_is_a_use_of_its_own(fight):
    torches = fight.give("Torches", die="d8")
    with app_rolls(1, 1):
        assert [fight.ann.post(f"{torches}/use")["die"] for _ in range(2)] == ["d6", "d4"]


def test_an_improvised_weapon_is_rolled_only_after_a_turn_in_which_it_hit(arena):
    leg = arena.improvise("weapon", damage="d6", durability="d6")
    arena.begin(THUG).shoot("Thug", 2, leg)
    with app_rolls():
        arena.next()
    with app_rolls(19, 3, 19, 3, 2):
        for _ in range(2):
            arena.ann.post(f"{leg}/attack", target=arena.id("Thug"), and_damage=True)
        arena.next()
    assert arena.die(leg) == "d4"


def test_a_critical_hit_may_spare_an_improvised_weapon_in_place_of_doubling(arena):
    leg = arena.improvise("weapon", damage="d6", durability="d6")
    thug = arena.begin(THUG).id("Thug")
    with app_rolls(20, 4):
        arena.ann.post(f"{leg}/attack", target=thug, and_damage=True)
        arena.ann.post(f"{leg}/hit", target=thug, critical="spare")
        arena.next()
    assert arena["Thug"]["damage"] == 4


def test_improvised_armour_is_rolled_once_at_the_end_of_a_round_in_which_it_was_hit(arena):
    lid = arena.improvise("shield", durability="d6")
    arena.begin(THUG).next()
    for _ in range(2):
        arena.act("Thug", "Mace", "Wren", rolls=[(20, 19), (6, 1)])
    with app_rolls():
        arena.next()
    with app_rolls(1):
        assert arena.next() == (2, "Wren")
    assert arena.die(lid) == "d4"
    arena.affect("Wren", amount=4, half=True)
    with app_rolls():
        arena.next(3)


def test_with_supply_a_shot_marks_the_boxes_and_the_end_of_the_fight_rolls_them(supply_table):
    arena = Arena(supply_table).begin(THUG)
    with app_rolls():
        for _ in range(2):
            arena.shoot("Thug", 2)
            arena.next(3)
    ended = arena.dm.post("end-fight", rolls=real((8, 1)))["event"]
    assert arena.dm.get(arena.arrows)["boxes"] == 2
    assert "one try to recover Wren’s Arrows" in ended["summary"]


def test_ending_the_fight_or_the_leg_rolls_what_is_left(arena):
    job = arena.table.depart(*({"id": each} for each in arena.ids.values()))
    arena.begin(THUG).shoot("Thug", 2)
    arena.dm.post("end-fight", rolls=real((8, 1)))
    arena.begin(THUG).shoot("Thug", 2)
    arena.dm.post(f"{job}/advance", rolls=real((6, 1), (10, 4)))
    assert (arena.die(arena.arrows), arena.combatants()) == ("d4", {})


def test_with_no_arrows_a_bow_is_refused_unless_the_dm_overrides(fight):
    fight.dm.patch(fight.arrows, die="empty")
    for route in ("attack", "hit"):
        refusal = fight.ann.refused(409, f"POST {fight.bow}/{route}")
        assert (refusal["code"], refusal["message"]) == (
            "limit",
            "Wren has no Arrows left for Longbow.",
        )
    assert fight.dm.post(f"{fight.bow}/attack", override=True)["event"]["overridden"]
    with app_rolls():
        fight.next()


def test_a_sling_and_a_sheet_with_no_such_row_shoot_freely(fight):
    fight.give("Sling bullets", quantity=0)
    for weapon in ("Sling", "Light crossbow"):
        fight.shoot("Thug 1", 2, fight.give(weapon))
    with app_rolls():
        fight.next()


def test_darts_are_their_own_ammunition_and_counted_arrows_go_one_a_shot(fight):
    darts, bolts = fight.give("Darts", die="d6"), fight.give("Bolts", quantity=5)
    crossbow = fight.give("Light crossbow")
    for weapon in (darts, crossbow, darts, crossbow):
        fight.shoot("Thug 1", 2, weapon)
    with app_rolls(2):
        fight.next()
    assert (fight.die(darts), fight.dm.get(bolts)["quantity"]) == ("d4", 3)


def test_a_first_shot_cannot_be_undone_from_under_a_second(fight):
    first = fight.shoot("Thug 1", 2)
    fight.shoot("Thug 2", 2)
    assert fight.dm.refused(409, f"POST events/{first['id']}/undo")["code"] == "in_the_way"


def test_the_end_lists_the_fallen_and_shares_their_xp_only_where_the_table_counts_it(arena):
    arena.table.house_rules(advancement="xp")
    foes = {"name": "Thug", "count": 2}, {"name": "Wolf", "side": "ally"}, {"name": "Ogre"}
    arena.begin(*foes).affect("Thug 1", "Thug 2", "Wolf", amount=40)
    ended = arena.dm.post("end-fight")["event"]
    assert ended["summary"] == "The fight ends. Fallen: Thug 1 and Thug 2, worth 200 XP."
    arena.table.house_rules(advancement="dm")
    assert arena.ann.get("fight")["aftermath"] == {"fallen": ["Thug 1", "Thug 2"], "xp": None}
    arena.dm.refused(409, "POST close-fight", award_xp=True)
    arena.table.house_rules(advancement="xp")
    assert arena.dm.post("close-fight", award_xp=True)["aftermath"] is None
    assert [each["xp"] for each in arena.dm.all("characters")] == [100, 100]
    arena.dm.refused(409, "POST close-fight", award_xp=True)


def test_every_potion_is_rolled_and_the_last_counted_arrow_still_lands(fight):
    potion = fight.give("Potion of healing", die="d4")
    with app_rolls(1, 1, 1, 1, 1):
        assert [fight.ann.post(f"{potion}/use")["die"] for _ in range(2)] == ["last", "empty"]
    fight.give("Bolts", quantity=1)
    crossbow = fight.give("Light crossbow")
    for route in ("attack", "hit"):
        fight.ann.post(f"{crossbow}/{route}")
    fight.ann.refused(409, f"POST {crossbow}/attack")


@pytest.mark.thorough
def test_with_supply_durability_is_still_rolled_when_the_turn_ends(supply_table):
    arena = Arena(supply_table)
    leg = arena.improvise("weapon", damage="d6", durability="d6")
    arena.begin(THUG).shoot("Thug", 19, leg)
    with app_rolls(1):
        arena.next()
    assert arena.die(leg) == "d4"


def test_with_supply_a_bow_with_no_boxes_is_refused(supply_table):
    arena = Arena(supply_table).begin(THUG)
    arena.dm.patch(arena.arrows, boxes=0)
    assert arena.ann.refused(409, f"POST {arena.bow}/attack")["code"] == "limit"


@pytest.mark.thorough
def test_a_box_that_next_leg_takes_from_a_fight_with_turns_can_be_recovered(supply_table):
    arena = Arena(supply_table)
    job = supply_table.depart(*({"id": each} for each in arena.ids.values()))
    arena.begin(THUG).shoot("Thug", 2)
    advance(supply_table, job, (8, 1), (10, 2))
    assert "Recover: Arrows" in arena.ann.browser().get(arena.ann.page(arena.wren)).text
