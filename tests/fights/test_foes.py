"""What foes do, and a character's reaction to being hit."""

import pytest

from tests.cast import real
from tests.exporting.files import import_campaign
from tests.fights.arena import app_rolls

DRAGON = "Adult Red Dragon"


@pytest.mark.parametrize(
    ("rolls", "hp"),
    [([(20, 8)], 30), ([(20, 9), (6, 4)], 24), ([(20, 20), (6, 4), (6, 1)], 23)],
)
def test_a_foes_attack_goes_against_the_sheets_ac(fight, rolls, hp):
    fight.act("Thug 1", "mace", "Wren", rolls=rolls)
    assert fight["Wren"]["hp"] == hp


def test_a_foes_condition_hinders_it_and_the_dying_are_easy_to_hit(fight):
    fight.affect("Thug 1", condition="poisoned")
    fight.act("Thug 1", "Mace", "Wren", rolls=[(20, 19), (20, 2)])
    fight.affect("Bram", amount=20)
    fight.act("Thug 2", "Mace", "Bram", rolls=[(20, 2), (20, 20), (6, 1), (6, 1)])
    assert (fight["Wren"]["hp"], fight.dm.get(fight.bram)["death_saves"]["failures"]) == (30, 2)


def test_another_way_to_deal_damage_replaces_the_first(arena):
    arena.begin({"name": "Veteran"}).act(
        "Veteran", "Longsword", "Wren", way=2, rolls=[(20, 15), (10, 10)]
    )
    assert arena["Wren"]["hp"] == 17


def test_a_hit_that_forces_a_save_asks_for_it(arena):
    arena.begin({"name": "Giant Spider"})
    arena.act("Giant Spider", "Bite", "Bram", rolls=[(20, 15), (8, 1), (8, 4), (8, 5)])
    (asked,) = arena.bob.all("asks")
    arena.bob.post(f"asks/{asked['id']}/answer", rolls=real((20, 11)))  # DC 11, for half
    assert arena["Bram"]["hp"] == 20 - 4 - 9 // 2


def test_a_recharge_is_rolled_by_the_app_as_the_foes_turn_starts(arena):
    arena.begin({"name": "Ankheg", "initiative": 12})
    spray = {"action": "Acid Spray", "targets": [arena.id("Bram")]}
    path = f"{arena.path('Ankheg')}/act"
    arena.dm.post(path, **spray)
    with app_rolls(5):
        arena.ann.post("next-turn", rolls=[])
    assert arena.dm.refused(409, f"POST {path}", **spray)["code"] == "limit"
    with app_rolls(6):
        arena.next(3)
    assert arena["Ankheg"]["foe"]["spent"] == {}


def test_two_breaths_share_one_recharge(arena):
    name = "Brass Dragon Wyrmling"
    arena.begin({"name": name, "initiative": 12}).act(name, "Sleep Breath", "Bram")
    arena.dm.refused(
        409, f"POST {arena.path(name)}/act", action="Fire Breath", targets=[arena.id("Bram")]
    )
    with app_rolls(5):
        arena.next()


def test_legendary_actions_are_counted_and_come_back_as_its_turn_starts(arena):
    arena.begin({"name": DRAGON, "initiative": 12})
    for _ in range(2):
        arena.act(DRAGON, "Detect")
    wings = {"action": "Wing Attack", "targets": [arena.id("Bram")]}
    assert arena.dm.refused(409, f"POST {arena.path(DRAGON)}/act", **wings)["code"] == "limit"
    arena.act(DRAGON, "Legendary Resistance")
    arena.next()
    foe = arena[DRAGON]["foe"]
    assert (foe["legendary_left"], foe["spent"]) == (3, {"Legendary Resistance": 1})


def test_a_foe_is_not_given_a_condition_that_it_is_immune_to(arena):
    arena.begin({"name": "Zombie"}).affect("Zombie", condition="poisoned")
    assert arena.effects_on("Zombie") == []
    arena.affect("Zombie", condition="poisoned", overrule=True)
    arena.affect("Zombie", effect="Bane")
    arena.affect("Zombie", end="poisoned")
    assert arena.effects_on("Zombie") == ["Bane"]


def react(fight, reaction, **values):
    return fight.ann.post(f"{fight.path('Wren')}/react", reaction=reaction, **values)


@pytest.mark.parametrize(
    ("reaction", "hp", "words"), [("halve", 27, "halves a hit of 7 to 3"), ("miss", 30, "a miss")]
)
def test_a_hit_can_be_halved_or_called_a_miss_once(fight, reaction, hp, words):
    fight.act("Thug 1", "Mace", "Wren", rolls=[(20, 15), (6, 5)])
    reply = react(fight, reaction)
    assert (reply["hp"], words in reply["event"]["summary"]) == (hp, True)
    fight.ann.refused(409, f"POST {fight.path('Wren')}/react", reaction="halve")


def test_a_reaction_is_open_until_the_next_turn_ends(fight):
    fight.affect("Wren", amount=6)
    fight.next()
    assert [each["amount"] for each in fight["Wren"]["hits"]] == [6]
    fight.next()
    fight.ann.refused(409, f"POST {fight.path('Wren')}/react", reaction="miss")


def test_calling_an_earlier_hit_a_miss_replays_the_later_ones(fight):
    fight.ann.post(f"{fight.wren}/gain-temp-hp", amount=3)
    first, *_ = (fight.affect("Wren", amount=amount)["event"]["id"] for amount in (25, 12, 2))
    assert fight.ann.get(fight.wren)["death_saves"]["failures"] == 1
    assert react(fight, "miss", hit=first)["hp"] == 19
    assert react(fight, "halve")["hp"] == 20
    assert fight.ann.get(fight.wren)["death_saves"]["failures"] == 0


def test_a_miss_takes_back_the_concentration_save_and_the_wear_on_armour(arena):
    arena.improvise("shield", durability="d6")
    arena.begin().ann.post(f"{arena.wren}/effects", name="Bless", concentration=True)
    arena.affect("Wren", amount=24)
    react(arena, "halve")
    assert arena.ann.get(arena.wren)["effects"][0]["saves_due"] == [10]
    with app_rolls(6):
        arena.next(2)
    arena.affect("Wren", amount=3)
    react(arena, "miss")
    assert arena.ann.get(arena.wren)["effects"][0]["saves_due"] == [10]
    with app_rolls():
        arena.next(2)


def test_a_spell_that_a_fall_ended_is_back_if_the_hit_missed(fight):
    fight.ann.post(
        f"{fight.wren}/effects", name="Bless", concentration=True, targets=[fight.ids["Bram"]]
    )
    fight.affect("Wren", amount=31)
    assert fight.effects_on("Bram") == []
    react(fight, "miss")
    assert (fight.effects_on("Wren"), fight.effects_on("Bram")) == (["Bless"], ["Bless"])


def bless(fight):
    spell = {"name": "Bless", "concentration": True, "targets": [fight.ids["Bram"]]}
    fight.ann.post(f"{fight.wren}/effects", **spell)


def save(fight, face):
    fight.ann.post(f"{fight.wren}/concentration-save", rolls=real((20, face)))


def saves_due(fight):
    """Return None if the spell is lost."""
    return next((each["saves_due"] for each in fight.ann.get(fight.wren)["effects"]), None)


@pytest.mark.parametrize(
    ("reaction", "face", "is_back"), [("miss", 2, True), ("halve", 10, True), ("halve", 9, False)]
)
def test_a_failed_save_goes_by_what_the_hit_came_to(fight, reaction, face, is_back):
    bless(fight)
    fight.affect("Wren", amount=24)  # DC 12, and DC 10 for half
    save(fight, face)
    reply = react(fight, reaction)
    assert (saves_due(fight), fight.effects_on("Bram")) == (
        ([], ["Bless"]) if is_back else (None, [])
    )
    fight.dm.undo(reply)
    assert saves_due(fight) is None


@pytest.mark.parametrize(
    ("faces", "missed", "due"),
    [([2], 0, [10]), ([2], 1, None), ([15, 2], 0, None), ([15, 2], 1, [])],
)
def test_a_miss_takes_back_only_its_own_failed_save(fight, faces, missed, due):
    bless(fight)
    hits = [fight.affect("Wren", amount=4)["event"]["id"] for _ in range(2)]
    for face in faces:
        save(fight, face)
    react(fight, "miss", hit=hits[missed])
    assert saves_due(fight) == due


@pytest.mark.parametrize("lost_by", ["a save", "a fall"])
def test_a_spell_that_comes_back_owes_a_save_for_each_later_hit(fight, lost_by):
    bless(fight)
    first = fight.affect("Wren", amount=8)["event"]["id"]
    if lost_by == "a save":
        save(fight, 2)
    fight.affect("Wren", amount=22)
    fight.affect("Wren", amount=2)
    react(fight, "miss", hit=first)
    assert saves_due(fight) == [11, 10]


def test_the_dm_can_parry_for_a_foe(fight):
    fight.affect("Thug 1", amount=40)
    assert fight.dm.post(f"{fight.path('Thug 1')}/react", reaction="halve")["hp"] == 12


def test_temporary_hp_that_a_miss_gives_back_do_not_add_to_new_ones(fight):
    for step in ("gain", "hit", "gain"):
        if step == "hit":
            fight.affect("Wren", amount=10)
        else:
            fight.ann.post(f"{fight.wren}/gain-temp-hp", amount=10)
    react(fight, "miss")
    assert fight.ann.get(fight.wren)["temp_hp"] == 10


def test_a_hit_that_missed_after_all_forces_no_save(arena):
    arena.begin({"name": "Ghoul"}).dm.post("asks", skill="stealth", characters=[arena.ids["Wren"]])
    arena.act("Ghoul", "Claws", "Wren", rolls=[(20, 15), (4, 1), (4, 1)])
    assert [each["against"] for each in arena.ann.all("asks")] == ["", "Ghoul"]
    react(arena, "miss")
    assert [each["name"] for each in arena.ann.all("asks")] == ["Stealth check"]


def test_legendary_resistance_turns_the_last_failed_save_into_a_success(arena):
    spell = {"saving_throw": "int", "damage": "21 cold", "half": True, "condition": "stunned"}
    targets = [arena.begin({"name": DRAGON, "initiative": 12}).id(DRAGON)]
    with app_rolls(1):
        arena.ann.post(f"{arena.wren}/cast", name="Chill", targets=targets, **spell)
    assert arena.ann.post("next-turn")["event"]["summary"].endswith("turn, but it is stunned.")
    copy = import_campaign(arena.table.outsider, arena.dm.send("GET", "export").content)
    for dm in (arena.dm, copy):
        for _ in range(2):
            path = f"combatants/{dm.get('fight')['turn']}"
            dm.post(f"{path}/act", action="Legendary Resistance")
            assert (dm.get(path)["damage"], dm.get(path)["effects"]) == (10, [])
