"""Effects that last some rounds, or until someone's turn."""

import pytest

from tests.fights.arena import app_rolls

DRAGON = "Adult Red Dragon"


def turns_until_gone(fight, name):
    """Return the turn at whose start it is no longer there."""
    for _ in range(20):
        now = fight.next()
        if not fight.effects_on(name):
            return now
    return None


@pytest.mark.parametrize("holder", ["Bram", "Thug 2"])
@pytest.mark.parametrize(
    ("whose", "edge", "gone_at"),
    [
        ("Thug 2", "start", (1, "Thug 2")),
        ("Thug 2", "end", (1, "Bram")),
        ("Wren", "start", (2, "Wren")),
        ("Thug 1", "end", (2, "Thug 2")),
    ],
)
def test_an_effect_lasts_until_the_start_or_end_of_a_next_turn(fight, holder, whose, edge, gone_at):
    fight.next()
    fight.affect(holder, effect="Dazed", until_turn=fight.id(whose), until=edge)
    assert turns_until_gone(fight, holder) == gone_at


def test_rounds_count_from_the_turn_in_which_it_began(fight):
    fight.next()
    spell = {"name": "Bless", "concentration": True, "targets": list(fight.ids.values())}
    fight.ann.post(f"{fight.wren}/effects", rounds=2, **spell)
    assert turns_until_gone(fight, "Bram") == (3, "Thug 1")
    assert fight.effects_on("Wren") == []


@pytest.mark.parametrize(("fate", "gone_at"), [("falls", (1, "Bram")), ("leaves", (2, "Wren"))])
def test_it_still_ends_when_that_creature_has_no_turn(fight, fate, gone_at):
    fight.affect("Wren", effect="Marked", until_turn=fight.id("Thug 2"))
    fight.affect("Thug 2", amount=99) if fate == "falls" else fight.dm.delete(fight.path("Thug 2"))
    assert turns_until_gone(fight, "Wren") == gone_at


def test_the_end_of_the_fight_ends_only_what_went_by_its_turns(fight):
    fight.affect("Wren", effect="Haste", rounds=10)
    fight.affect("Wren", condition="poisoned")
    fight.dm.post("end-fight")
    assert [each["name"] for each in fight.ann.get(fight.wren)["effects"]] == ["Poisoned"]
    fight.ann.refused(409, f"POST {fight.wren}/effects", name="Haste", rounds=10)


@pytest.mark.parametrize("casters", [("Wren", "Bram"), ("Bram", "Wren")])
def test_a_foe_that_two_casters_hold_is_free_only_when_both_let_go(fight, casters):
    hold = {"name": "Hold Person", "condition": "paralyzed", "concentration": True}
    for sheet in (fight.wren, fight.bram):
        fight.dm.post(f"{sheet}/cast", targets=[fight.id("Thug 1")], **hold)
    for caster in casters:
        assert fight.effects_on("Thug 1") == ["Hold Person"]
        fight.affect(caster, condition="stunned")
    assert fight.effects_on("Thug 1") == []


@pytest.mark.parametrize("spans", [(1, 2), (2, 1)])
def test_a_condition_that_is_given_twice_shows_once_and_lasts_the_longer(fight, spans):
    for rounds in spans:
        fight.affect("Thug 1", condition="poisoned", rounds=rounds)
    assert [each["until"]["round"] for each in fight["Thug 1"]["effects"]] == [3]
    assert turns_until_gone(fight, "Thug 1") == (3, "Wren")


def test_a_round_of_poison_is_no_cure_for_poison(fight):
    fight.affect("Thug 1", condition="poisoned")
    fight.affect("Thug 1", condition="poisoned", rounds=1)
    fight.next(3)
    assert "ends" not in fight.dm.post("next-turn")["event"]["summary"]
    assert fight.effects_on("Thug 1") == ["Poisoned"]
    fight.affect("Thug 1", condition="poisoned", rounds=1)
    assert fight.affect("Thug 1", end="poisoned")["event"]["summary"] == "Poisoned ends on Thug 1."
    assert fight.effects_on("Thug 1") == []


@pytest.mark.parametrize("concentration", [False, True])
def test_legendary_resistance_leaves_what_an_earlier_failure_brought(arena, concentration):
    targets = [arena.begin({"name": DRAGON, "initiative": 12}).id(DRAGON)]
    hold = {"name": "Hold Monster", "saving_throw": "int", "condition": "paralyzed"}
    for sheet in (arena.wren, arena.bram):
        with app_rolls(1):
            arena.dm.post(f"{sheet}/cast", targets=targets, concentration=concentration, **hold)
    arena.act(DRAGON, "Legendary Resistance")
    assert arena.effects_on(DRAGON) == ["Hold Monster"]
    arena.affect("Wren", condition="stunned")
    assert arena.effects_on(DRAGON) == ([] if concentration else ["Hold Monster"])
