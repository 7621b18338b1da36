"""Effects that last some rounds, or until someone's turn."""

import pytest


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
