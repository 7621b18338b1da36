"""Initiative, the order, and whose turn it is."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.models import Event
from tests.cast import real
from tests.fights.arena import app_rolls


def test_a_bare_fight_has_no_turns_and_its_dice_roll_as_ever(arena):
    leg = arena.improvise("weapon", damage="d6", durability="d6")
    arena.dm.post("start-fight")
    shown = arena.ann.get("fight")
    assert (shown["fighting"], shown["round"], shown["combatants"]) == (True, 0, [])
    assert "no turns yet" in arena.dm.refused(409, "POST next-turn")["message"]
    arena.ann.post(f"{arena.bow}/attack", rolls=real((20, 9)))
    assert arena.ann.post(f"{leg}/hit", rolls=real((6, 3), (6, 1)))["die"] == "d4"
    assert arena.dm.post("end-fight", rolls=[])["event"]["summary"] == "The fight ends."


def test_initiative_is_a_dexterity_check_that_each_player_rolls_once(arena):
    arena.start()
    assert arena["Wren"]["initiative"] is None
    assert arena.ann.post(f"{arena.wren}/initiative", rolls=real((20, 11)))["initiative"] == 14
    assert arena.ann.refused(409, f"POST {arena.wren}/initiative")["code"] == "limit"


def test_foes_of_one_kind_share_a_roll_even_when_they_come_late(arena):
    arena.start({"name": "Goblin", "count": 2}, {"name": "Ogre"}, rolls=real((20, 10), (20, 4)))
    arena.dm.post("combatants", foes=[{"name": "goblins"}], rolls=[])
    totals = {name: each["initiative"] for name, each in arena.combatants().items() if each["foe"]}
    assert totals == {"Goblin 1": 12, "Goblin 2": 12, "Goblin 3": 12, "Ogre": 3}


def test_ties_go_to_characters_and_then_to_the_higher_dexterity(arena):
    lair = {"name": "Lair", "side": "line"}
    arena.start(
        *({"initiative": 9} | each for each in (lair, {"name": "Ogre"}, {"name": "Sprite"}))
    )
    for name in ("Bram", "Wren"):
        arena.dm.patch(arena.path(name), initiative=9)
    assert list(arena.combatants()) == ["Wren", "Bram", "Sprite", "Ogre", "Lair"]


def test_beginning_waits_for_nobody(arena):
    arena.start()
    with app_rolls(2, 18):
        assert arena.next(rolls=[]) == (1, "Bram")
    assert [each["initiative"] for each in arena.combatants().values()] == [18, 5]


def test_fallen_foes_and_the_dead_are_passed_over_and_the_dying_are_not(fight):
    fight.affect("Thug 1", amount=32)
    fight.affect("Bram", amount=20)
    assert [fight.next() for _ in range(3)] == [(1, "Thug 2"), (1, "Bram"), (2, "Wren")]
    fight.dm.post(f"{fight.bram}/mark-dead")
    assert fight.next(2) == (3, "Wren")


def test_a_skip_costs_one_turn(fight):
    for name in ("Thug 1", "Thug 2"):
        fight.dm.patch(fight.path(name), skips=True)
    assert [fight.next() for _ in range(3)] == [(1, "Bram"), (2, "Wren"), (2, "Thug 1")]


def test_when_everyone_is_surprised_a_round_goes_by(fight):
    for name in fight.combatants():
        fight.dm.patch(fight.path(name), skips=True)
    assert fight.next() == (2, "Thug 1")


def test_two_people_who_end_one_turn_end_it_once(fight):
    seen = {"from_round": 1, "from_turn": fight.id("Wren")}
    fight.ann.post("next-turn", **seen)
    assert fight.dm.refused(409, "POST next-turn", **seen)["code"] == "turn_over"
    assert fight.next(3) == (2, "Wren")
    fight.ann.refused(409, "POST next-turn", **seen)


def test_a_player_ends_only_their_own_turn(fight):
    fight.bob.refused(403, "POST next-turn")
    fight.ann.refused(403, "POST next-turn", to=fight.id("Bram"))
    assert fight.next(to=fight.id("Bram")) == (1, "Bram")


def test_the_dm_can_move_anyone_a_place_even_among_ties(fight):
    orders = []
    for _ in range(3):
        fight.dm.patch(fight.path("Bram"), move="up")
        orders.append(list(fight.combatants()).index("Bram"))
    assert orders == [2, 1, 0]
    assert (
        "first already"
        in fight.dm.refused(409, f"PATCH {fight.path('Bram')}", move="up")["message"]
    )
    fight.dm.patch(fight.path("Wren"), move="down")
    assert list(fight.combatants()) == ["Bram", "Thug 1", "Wren", "Thug 2"]


@pytest.mark.parametrize(
    ("name", "move", "tie", "order"),
    [
        ("Thug 1", "up", 5, ["Wren", "Thug 2", "Bram", "Thug 1"]),
        ("Bram", "up", 12, ["Wren", "Bram", "Thug 1", "Thug 2"]),
        ("Wren", "down", 12, ["Wren", "Thug 1", "Thug 2", "Bram"]),
    ],
)
def test_a_total_that_is_typed_after_a_move_ties_by_the_rule(fight, name, move, tie, order):
    fight.dm.patch(fight.path(name), move=move)
    fight.dm.patch(fight.path(name), initiative=tie)
    assert list(fight.combatants()) == order


@pytest.mark.parametrize("way", ["removed", "hidden"])
def test_the_turn_passes_on_from_one_who_leaves_the_order(fight, way):
    fight.next()
    path = fight.path("Thug 1")
    fight.dm.delete(path) if way == "removed" else fight.dm.patch(path, hidden=True)
    assert fight.ann.get("fight")["turn"] == fight.id("Thug 2")


def test_a_character_deleted_in_their_own_turn_leaves_the_order_whole(fight):
    fight.ann.delete(fight.wren)
    assert fight.dm.browser().get(fight.dm.page()).status_code == 200
    assert fight.next() == (1, "Thug 1")
    assert list(fight.combatants()) == ["Thug 1", "Thug 2", "Bram"]


def test_a_latecomer_joins_the_order_and_one_sent_home_is_passed_over(arena):
    job = arena.table.depart({"id": arena.ids["Wren"]})
    arena.start({"name": "Thug", "initiative": 1})
    assert "not where" in arena.bob.refused(409, f"POST {arena.bram}/initiative")["message"]
    arena.bob.post(f"{job}/join", character=arena.ids["Bram"])
    assert arena["Bram"]["initiative"] is None
    arena.dm.post(f"{job}/leave", character=arena.ids["Wren"])
    assert list(arena.combatants()) == ["Thug", "Bram"]


def test_a_player_types_their_own_initiative_only_where_real_dice_are_allowed(arena):
    fight, path = arena.start(), arena.path("Wren")
    assert fight.ann.patch(path, initiative=7)["initiative"] == 7
    fight.ann.refused(403, f"PATCH {path}", skips=True)
    fight.table.house_rules(typed_rolls=False)
    fight.ann.refused(403, f"PATCH {path}", initiative=30)


def test_the_101st_combatant_is_refused_and_nothing_changes(arena):
    too_many = arena.dm.refused(409, "POST start-fight", foes=[{"name": "Rat", "count": 99}])
    assert too_many["message"] == "The limit is 100 combatants in a fight."
    assert not arena.dm.get("")["fighting"]
    arena.start({"name": "Rat", "count": 98})
    assert arena.dm.refused(409, "POST combatants", foes=[{"name": "Rat"}]) == too_many
    assert len(arena.combatants()) == 100


def test_a_target_from_another_fight_is_refused(fight):
    gone = fight.id("Thug 1")
    fight.dm.post("end-fight")
    fight.begin({"name": "Thug"})
    refusal = fight.ann.refused(404, f"POST {fight.bow}/attack", target=gone)
    assert refusal["message"] == "There is no such combatant here."


def test_an_attack_that_waited_past_the_end_of_the_turn_is_refused(fight):
    fight.next()
    path = fight.ann.page(f"do/attack/{fight.bow.removeprefix('items/')}")
    late = fight.ann.browser().post(path, headers={"HX-Request": "true", "Tap-Age": "30"})
    assert (late.status_code, "The turn ended while this waited" in late.text) == (409, True)


def test_once_turns_have_begun_a_player_cannot_retype_their_initiative(fight):
    fight.ann.refused(403, f"PATCH {fight.path('Wren')}", initiative=-50)


def test_moving_someone_in_their_own_turn_costs_nobody_theirs(fight):
    fight.dm.patch(fight.path("Wren"), move="down")
    assert [fight.next()[1] for _ in range(3)] == ["Thug 1", "Wren", "Thug 2"]
    fight.dm.patch(fight.path("Thug 2"), initiative=30)
    assert [fight.next() for _ in range(2)] == [(1, "Bram"), (2, "Thug 2")]


def test_after_a_weeks_pause_the_fight_is_where_it_was_left(fight):
    fight.shoot("Thug 1", 2)
    Event.objects.update(at=timezone.now() - timedelta(days=7))
    assert "End turn · roll Arrows d8" in fight.ann.browser().get(fight.ann.page(fight.wren)).text
    assert "Round 1</b> · Wren’s turn" in fight.dm.browser().get(fight.dm.page()).text


def test_an_ally_and_a_line_take_their_turns(arena):
    ally = {"name": "Thug", "side": "ally", "initiative": 12}
    arena.begin(ally, {"name": "Lair", "side": "line", "initiative": 9})
    assert [arena.next()[1] for _ in range(3)] == ["Thug", "Lair", "Bram"]
